"""Anything that is spent and comes back: slots, hit dice, charges, recharges and cooldowns."""

from .counting import Reading, change, left, readings
from .recovery import postpone, recover
from .state import PoolRefilled, Pools, system

__all__ = [
    "PoolRefilled",
    "Pools",
    "Reading",
    "change",
    "left",
    "postpone",
    "readings",
    "recover",
    "system",
]
