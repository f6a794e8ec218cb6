"""What characters are built from, and how they grow."""

from .commands import BeginCharacter, LevelUp, LevelUpAtOnce, MakeReady, ready_names
from .drafting import Choose, DraftDropped, DraftShown, Finish, LevelGained, Steer
from .options import BACKGROUNDS, FEATS, PERKS, PROGRESSIONS, SPECIES, system
from .preparing import (
    Prepare,
    ShowSpells,
    SpellsPrepared,
    SpellsShown,
    preparable_names,
    prepared_names,
)
from .state import TOP_LEVEL, Career, Question
from .transfer import LARGEST_FILE, Export, Exported, Import

__all__ = [
    "BACKGROUNDS",
    "FEATS",
    "LARGEST_FILE",
    "PERKS",
    "PROGRESSIONS",
    "SPECIES",
    "TOP_LEVEL",
    "BeginCharacter",
    "Career",
    "Choose",
    "DraftDropped",
    "DraftShown",
    "Export",
    "Exported",
    "Finish",
    "Import",
    "LevelGained",
    "LevelUp",
    "LevelUpAtOnce",
    "MakeReady",
    "Prepare",
    "Question",
    "ShowSpells",
    "SpellsPrepared",
    "SpellsShown",
    "Steer",
    "preparable_names",
    "prepared_names",
    "ready_names",
    "system",
]
