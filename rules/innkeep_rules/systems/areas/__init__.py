"""Rooms that have a grid, and the routes between them."""

from .charting import AREAS
from .repairs import Contributed, Need
from .schema import LONGEST_SIDE, MOST_WATERS, Area, Ground, system
from .taps import BED, Contribute, Sleep, TakeWarp, WalkTo, in_an_area
from .viewing import PATCHES, AreaOffered, AreaShown, Stop, view_of
from .walking import approach, area_here, square_of, visit

__all__ = [
    "AREAS",
    "BED",
    "LONGEST_SIDE",
    "MOST_WATERS",
    "PATCHES",
    "Area",
    "AreaOffered",
    "AreaShown",
    "Contribute",
    "Contributed",
    "Ground",
    "Need",
    "Sleep",
    "Stop",
    "TakeWarp",
    "WalkTo",
    "approach",
    "area_here",
    "in_an_area",
    "square_of",
    "system",
    "view_of",
    "visit",
]
