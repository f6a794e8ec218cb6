"""What characters are built from, and how they grow."""

from .commands import BeginCharacter, LevelUp, LevelUpAtOnce, MakeReady, make_ready, ready_names
from .copying import SpellCopied
from .drafting import Choose, DraftDropped, DraftShown, Finish, LevelGained, Steer
from .editing import CharacterEdited, EditCharacter
from .experience import (
    VICTORY,
    Award,
    Awarded,
    Experience,
    Share,
    Standing,
    StandingShown,
    reward,
    spoils_of,
)
from .grading import ClassFeature, Grade, class_features, grade
from .options import BACKGROUNDS, FEATS, PERKS, PROGRESSIONS, SPECIES, Rate, Species, system
from .pace import Pace, PaceSet, PaceShown, SetPace, ShowPace
from .preparing import (
    Prepare,
    ShowSpells,
    SpellsPrepared,
    SpellsShown,
    preparable_names,
    prepared_names,
)
from .state import TOP_LEVEL, Career, Question
from .transfer import KEEPSAKES, LARGEST_FILE, Export, Exported, Import, Keepsake

__all__ = [
    "BACKGROUNDS",
    "FEATS",
    "KEEPSAKES",
    "LARGEST_FILE",
    "PERKS",
    "PROGRESSIONS",
    "SPECIES",
    "TOP_LEVEL",
    "VICTORY",
    "Award",
    "Awarded",
    "BeginCharacter",
    "Career",
    "CharacterEdited",
    "Choose",
    "ClassFeature",
    "DraftDropped",
    "DraftShown",
    "EditCharacter",
    "Experience",
    "Export",
    "Exported",
    "Finish",
    "Grade",
    "Import",
    "Keepsake",
    "LevelGained",
    "LevelUp",
    "LevelUpAtOnce",
    "MakeReady",
    "Pace",
    "PaceSet",
    "PaceShown",
    "Prepare",
    "Question",
    "Rate",
    "SetPace",
    "Share",
    "ShowPace",
    "ShowSpells",
    "Species",
    "SpellCopied",
    "SpellsPrepared",
    "SpellsShown",
    "Standing",
    "StandingShown",
    "Steer",
    "class_features",
    "grade",
    "make_ready",
    "preparable_names",
    "prepared_names",
    "ready_names",
    "reward",
    "spoils_of",
    "system",
]
