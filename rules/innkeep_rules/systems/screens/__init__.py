"""What a GM keeps from the players."""

from .hiding import GmAwaited, ShowHiddenTurn, system

__all__ = ["GmAwaited", "ShowHiddenTurn", "system"]
