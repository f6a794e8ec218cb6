"""Tiled maps. `read_tiled` says what a map holds, and `to_board` what that means in a fight.

pytiled-parser and PyTMX open whatever path a map names, on the host's disk, and inflate its layers
without a bound. Neither can be handed a zip's files instead, so the format is read here.
"""

from .conversion import to_board
from .model import Layer, MapObject, Tile, TiledMap
from .reader import read_tiled

__all__ = ["Layer", "MapObject", "Tile", "TiledMap", "read_tiled", "to_board"]
