"""Looking back at the journal: `Why?`, and taking actions back."""

from .explaining import Explain, Explained
from .undoing import Undo, Undone, UndoRequested, system

__all__ = ["Explain", "Explained", "Undo", "UndoRequested", "Undone", "system"]
