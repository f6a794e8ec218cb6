"""Floors of ore, monsters and traps."""

from .browsing import LiftShown, MineOffered, SeamShown
from .delving import ClimbOut, Descend, Dig, Dug
from .schema import MINES, MOST_FLOORS, system

__all__ = [
    "MINES",
    "MOST_FLOORS",
    "ClimbOut",
    "Descend",
    "Dig",
    "Dug",
    "LiftShown",
    "MineOffered",
    "SeamShown",
    "system",
]
