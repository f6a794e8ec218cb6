"""Short and Long Rests, and the passing of story time."""

from .commands import GrantRest, PassTime, Rest, SpendHitDie, TimeSpent
from .hit_dice import system
from .resting import Rested, Resting

__all__ = [
    "GrantRest",
    "PassTime",
    "Rest",
    "Rested",
    "Resting",
    "SpendHitDie",
    "TimeSpent",
    "system",
]
