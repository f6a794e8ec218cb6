"""Short and Long Rests, and the passing of story time."""

from .hit_dice import system
from .resting import GrantRest, PassTime, Rest, Rested, Resting, SpendHitDie, TimeSpent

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
