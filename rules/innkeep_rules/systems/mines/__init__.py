"""Floors of ore, monsters and traps."""

from .browsing import LiftShown, MineOffered, SeamShown
from .delving import ClimbOut, Descend, Dig, Dug
from .schema import MINES, MOST_FLOORS, system

__all__ = ["LiftShown", "MineOffered", "SeamShown", "ClimbOut", "Descend", "Dig", "Dug", "MINES", "MOST_FLOORS", "system"]
