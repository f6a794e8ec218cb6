"""Creatures that another brings into play, on its side and under its player's control."""

from . import calling, commanding, following, parting
from .dominating import ChangedSides
from .parting import see_off
from .state import SUMMONS, Departed, Retinue, Summon, Summoned, system

__all__ = [
    "SUMMONS",
    "ChangedSides",
    "Departed",
    "Retinue",
    "Summon",
    "Summoned",
    "calling",
    "commanding",
    "following",
    "parting",
    "see_off",
    "system",
]
