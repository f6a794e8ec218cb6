"""How long a turn may take, and what happens for those who are away."""

from .away import AwaySet, AwayShown, SetAway
from .lapsing import PresumedAway, Reminded
from .standing_in import StoodIn
from .state import Wait, system
from .stranding import LoseTable, TableLost
from .waiting import WaitShown

__all__ = [
    "AwaySet",
    "AwayShown",
    "LoseTable",
    "PresumedAway",
    "Reminded",
    "SetAway",
    "StoodIn",
    "TableLost",
    "Wait",
    "WaitShown",
    "system",
]
