"""Anything that is spent and comes back: slots, hit dice, charges, recharges and cooldowns."""

from .adjusting import ALL_SLOTS, AdjustPools, PoolsAdjusted
from .counting import Reading, change, left, maximum, readings, set_spent
from .recovery import postpone, recover
from .state import PoolRefilled, Pools, system

__all__ = [
    "ALL_SLOTS",
    "AdjustPools",
    "PoolRefilled",
    "Pools",
    "PoolsAdjusted",
    "Reading",
    "change",
    "left",
    "maximum",
    "postpone",
    "readings",
    "recover",
    "set_spent",
    "system",
]
