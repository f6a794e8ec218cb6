"""Looking after a server's data as a whole: who has handled it, and whom it has forgotten."""

from .forgetting import NAMELESS, LetGo, TakeOut
from .recalling import CallAgain, CalledAgain
from .state import FORGOTTEN, Deed, DeedDone, Forgotten, NoteDeed, Restored, system

__all__ = [
    "FORGOTTEN",
    "NAMELESS",
    "CallAgain",
    "CalledAgain",
    "Deed",
    "DeedDone",
    "Forgotten",
    "LetGo",
    "NoteDeed",
    "Restored",
    "TakeOut",
    "system",
]
