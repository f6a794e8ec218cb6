"""Adventures that the bot runs."""

from . import guarding
from .deciding import Attempt, DrawWeapons, TrialJudged, Vote, VoteClosed, Voted
from .directing import AdventureHandedOver, HandOver, Jump
from .gathering import (
    JoinParty,
    LeaveAdventure,
    PartyChanged,
    SetOut,
    StartAdventure,
    StopAdventure,
)
from .rewards import Gifted, RewardWithheld
from .schema import MOST_PLAYERS
from .searching import Search, SearchOffered
from .showing import (
    AdventuresOffered,
    DirectionAwaited,
    FightOffered,
    GatheringShown,
    SceneNotesShown,
    ShowAdventure,
    TrialOffered,
    VoteOffered,
)
from .state import ADVENTURES, Quest, system
from .telling import AdventureEnded, SceneEntered, Told

__all__ = [
    "ADVENTURES",
    "MOST_PLAYERS",
    "AdventureEnded",
    "AdventureHandedOver",
    "AdventuresOffered",
    "Attempt",
    "DirectionAwaited",
    "DrawWeapons",
    "FightOffered",
    "GatheringShown",
    "Gifted",
    "HandOver",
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
    "guarding",
    "system",
]
