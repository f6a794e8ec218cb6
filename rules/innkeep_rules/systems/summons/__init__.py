"""Creatures that another brings into play, on its side and under its player's control."""

from . import calling, commanding, following, parting
from .dominating import ChangedSides
from .state import SUMMONS, Summon, Summoned, system

__all__ = [
    "SUMMONS",
    "ChangedSides",
    "Summon",
    "Summoned",
    "calling",
    "commanding",
    "following",
    "parting",
    "system",
]
