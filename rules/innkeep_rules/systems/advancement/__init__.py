"""What characters are built from, and how they grow."""

from .arrivals import (
    AcceptImport,
    CharacterUpdated,
    CorrectImport,
    Dossier,
    DropImport,
    ImportDropped,
    ImportShown,
    PreviewImport,
)
from .awarding import VICTORY, Award, Awarded, Share, reward, spoils_of
from .balances import ApplyBalances, Balance, BalancesSet, BalancesShown, PreviewBalances
from .commands import BeginCharacter, LevelUp, LevelUpAtOnce, MakeReady, make_ready, ready_names
from .copying import SpellCopied
from .drafting import DraftShown, LevelGained
from .editing import CharacterEdited, EditCharacter
from .experience import Experience, Standing, StandingShown
from .exporting import KEEPSAKES, Export, Exported, Keepsake
from .grading import ClassFeature, Grade, class_features, grade
from .options import BACKGROUNDS, FEATS, PERKS, PROGRESSIONS, SPECIES, system
from .pace import Pace, PaceSet, PaceShown, SetPace, ShowPace
from .preparing import (
    Prepare,
    ShowSpells,
    SpellsPrepared,
    SpellsShown,
    preparable_names,
    prepared_names,
)
from .schema import Rate, Species
from .state import TOP_LEVEL, Career, Question
from .steering import Choose, DraftDropped, Finish, Steer
from .transfer import LARGEST_FILE, LARGEST_IMPORT, TOO_LARGE, Import
from .vouching import ApprovalAwaited, Vouch, Vouched

__all__ = [
    "BACKGROUNDS",
    "FEATS",
    "KEEPSAKES",
    "LARGEST_FILE",
    "LARGEST_IMPORT",
    "PERKS",
    "PROGRESSIONS",
    "SPECIES",
    "TOO_LARGE",
    "TOP_LEVEL",
    "VICTORY",
    "AcceptImport",
    "ApplyBalances",
    "ApprovalAwaited",
    "Award",
    "Awarded",
    "Balance",
    "BalancesSet",
    "BalancesShown",
    "BeginCharacter",
    "Career",
    "CharacterEdited",
    "CharacterUpdated",
    "Choose",
    "ClassFeature",
    "CorrectImport",
    "Dossier",
    "DraftDropped",
    "DraftShown",
    "DropImport",
    "EditCharacter",
    "Experience",
    "Export",
    "Exported",
    "Finish",
    "Grade",
    "Import",
    "ImportDropped",
    "ImportShown",
    "Keepsake",
    "LevelGained",
    "LevelUp",
    "LevelUpAtOnce",
    "MakeReady",
    "Pace",
    "PaceSet",
    "PaceShown",
    "Prepare",
    "PreviewBalances",
    "PreviewImport",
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
    "Vouch",
    "Vouched",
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
