"""What every system stands on: records, intents, events, frames and the one way to decide."""

from .access import EVERYONE, SERVER, Caller, Staff, Viewer
from .catalogue import Catalogue, Domain, per_catalogue
from .clock import Clock, game_time
from .decide import NOT_A_GM, REWORDINGS, Outcome, decide
from .frames import Frame
from .haste import MUCH_TEXT, Lengthy, in_haste, mind_the_time, take_time
from .journal import Before, Entry, entry_key
from .messages import (
    GM_COMMAND,
    GM_DESK,
    PLAY,
    READ,
    Event,
    ForGms,
    Intent,
    Policy,
    Refused,
    Signal,
)
from .model import Model, complaint, slimmed
from .names import Names, choose, fold, in_words, slug, suggest
from .registry import UNSEEN, Registry, no_part_of
from .remembering import derived, momentary, steady
from .requests import Request, Rules
from .screening import Figure, screen
from .state import Missing, Record, Row, State
from .system import SURVEYS, Socket, System, only_with, subject_of
from .timers import BATCH, Wake
from .topics import TOPICS, Suggest, Topic
from .turn import MAX_STEPS, Chapter, Turn
from .values import Bundle, Value

__all__ = [
    "BATCH",
    "EVERYONE",
    "GM_COMMAND",
    "GM_DESK",
    "MAX_STEPS",
    "MUCH_TEXT",
    "NOT_A_GM",
    "PLAY",
    "READ",
    "REWORDINGS",
    "SERVER",
    "SURVEYS",
    "TOPICS",
    "UNSEEN",
    "Before",
    "Bundle",
    "Caller",
    "Catalogue",
    "Chapter",
    "Clock",
    "Domain",
    "Entry",
    "Event",
    "Figure",
    "ForGms",
    "Frame",
    "Intent",
    "Lengthy",
    "Missing",
    "Model",
    "Names",
    "Outcome",
    "Policy",
    "Record",
    "Refused",
    "Registry",
    "Request",
    "Row",
    "Rules",
    "Signal",
    "Socket",
    "Staff",
    "State",
    "Suggest",
    "System",
    "Topic",
    "Turn",
    "Value",
    "Viewer",
    "Wake",
    "choose",
    "complaint",
    "decide",
    "derived",
    "entry_key",
    "fold",
    "game_time",
    "in_haste",
    "in_words",
    "mind_the_time",
    "momentary",
    "no_part_of",
    "only_with",
    "per_catalogue",
    "screen",
    "slimmed",
    "slug",
    "steady",
    "subject_of",
    "suggest",
    "take_time",
]
