"""The geometry of maps. It knows nothing of creatures or turns."""

from .board import MOST_DOORS, MOST_SIDE, MOST_WALLS, Board, Door, Terrain, Wall
from .lines import beside, cut_up
from .paths import MOST_SEARCHED, Toll, Way, ways
from .shapes import covered, line_between, origin_of, straight_from
from .squares import (
    DIRECTIONS,
    FEET,
    Point,
    Space,
    Square,
    between,
    column_name,
    name_of,
    read_square,
)
from .view import MapView, Marking, Palette, Patch, Scenery, Sight, Token
from .walls import Walls

__all__ = [
    "DIRECTIONS",
    "FEET",
    "MOST_DOORS",
    "MOST_SEARCHED",
    "MOST_SIDE",
    "MOST_WALLS",
    "Board",
    "Door",
    "MapView",
    "Marking",
    "Palette",
    "Patch",
    "Point",
    "Scenery",
    "Sight",
    "Space",
    "Square",
    "Terrain",
    "Token",
    "Toll",
    "Wall",
    "Walls",
    "Way",
    "beside",
    "between",
    "column_name",
    "covered",
    "cut_up",
    "line_between",
    "name_of",
    "origin_of",
    "read_square",
    "straight_from",
    "ways",
]
