"""Characters that come from other tools."""

from .commands import (
    AcceptImport,
    CorrectImport,
    DropImport,
    ImportDropped,
    ImportShown,
    PreviewImport,
)
from .dossier import Dossier
from .updating import CharacterUpdated

__all__ = [
    "AcceptImport",
    "CharacterUpdated",
    "CorrectImport",
    "Dossier",
    "DropImport",
    "ImportDropped",
    "ImportShown",
    "PreviewImport",
]
