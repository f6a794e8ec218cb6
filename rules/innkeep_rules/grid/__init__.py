"""The geometry of maps. It knows nothing of creatures or turns."""

from .board import MOST_DOORS, MOST_SIDE, MOST_WALLS, Board, Door, Terrain, Wall
from .squares import DIRECTIONS, FEET, Point, Space, Square, column_name, name_of, read_square
from .view import MapView, Marking, Token

__all__ = [
    "DIRECTIONS",
    "FEET",
    "MOST_DOORS",
    "MOST_SIDE",
    "MOST_WALLS",
    "Board",
    "Door",
    "MapView",
    "Marking",
    "Point",
    "Space",
    "Square",
    "Terrain",
    "Token",
    "Wall",
    "column_name",
    "name_of",
    "read_square",
]
