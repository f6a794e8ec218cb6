"""What characters are built from, and how they grow."""

from .commands import BeginCharacter, LevelUp, LevelUpAtOnce, MakeReady, ready_names
from .drafting import Choose, DraftDropped, DraftShown, Finish, LevelGained, Steer
from .options import BACKGROUNDS, FEATS, PERKS, PROGRESSIONS, SPECIES, system
from .state import TOP_LEVEL, Career, Question

__all__ = [
    "BACKGROUNDS",
    "FEATS",
    "PERKS",
    "PROGRESSIONS",
    "SPECIES",
    "TOP_LEVEL",
    "BeginCharacter",
    "Career",
    "Choose",
    "DraftDropped",
    "DraftShown",
    "Finish",
    "LevelGained",
    "LevelUp",
    "LevelUpAtOnce",
    "MakeReady",
    "Question",
    "Steer",
    "ready_names",
    "system",
]
