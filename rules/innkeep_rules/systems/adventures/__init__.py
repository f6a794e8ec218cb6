"""Adventures that the bot runs."""

from . import guarding
from .directing import AdventureHandedOver, HandOver, Jump
from .gathering import JoinParty, PartyChanged, SetOut, StartAdventure
from .latecomers import Admit, AskToJoin, JoinAsked
from .offering import DirectionAwaited, FightOffered, GatheringShown, TrialOffered, VoteOffered
from .parting import LeaveAdventure, StopAdventure, drop_out
from .rewards import Gifted, RewardWithheld
from .schema import MOST_PLAYERS
from .searching import Search, SearchOffered
from .showing import AdventuresOffered, SceneNotesShown, ShowAdventure
from .staging import DrawWeapons
from .state import ADVENTURES, Quest, system
from .telling import AdventureEnded, SceneEntered, Told
from .trying import Attempt, TrialJudged
from .voting import Vote, VoteClosed, Voted

__all__ = [
    "ADVENTURES",
    "MOST_PLAYERS",
    "Admit",
    "AdventureEnded",
    "AdventureHandedOver",
    "AdventuresOffered",
    "AskToJoin",
    "Attempt",
    "DirectionAwaited",
    "DrawWeapons",
    "FightOffered",
    "GatheringShown",
    "Gifted",
    "HandOver",
    "JoinAsked",
    "JoinParty",
    "Jump",
    "LeaveAdventure",
    "PartyChanged",
    "Quest",
    "RewardWithheld",
    "SceneEntered",
    "SceneNotesShown",
    "Search",
    "SearchOffered",
    "SetOut",
    "ShowAdventure",
    "StartAdventure",
    "StopAdventure",
    "Told",
    "TrialJudged",
    "TrialOffered",
    "Vote",
    "VoteClosed",
    "VoteOffered",
    "Voted",
    "drop_out",
    "guarding",
    "system",
]
