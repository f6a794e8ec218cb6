"""A server's maps, and what a GM does to the one in play."""

from .editing import DoorSwung, EditWalls, MapEdited, Paint, SetStart, WallChange
from .shelf import (
    LONGEST_NAME,
    MOST_MAPS,
    KeepMap,
    ListMaps,
    MapPreviewed,
    MapRemoved,
    MapSaved,
    MapsListed,
    PreviewMap,
    RemovalAsked,
    RemoveMap,
    SaveMap,
)
from .sides import Side
from .staging import (
    ChangeFog,
    ClearMap,
    FogChange,
    FogChanged,
    LayBlankMap,
    MapCleared,
    MapLaid,
    Place,
    Placed,
    UseMap,
)
from .state import system

__all__ = [
    "LONGEST_NAME",
    "MOST_MAPS",
    "ChangeFog",
    "ClearMap",
    "DoorSwung",
    "EditWalls",
    "FogChange",
    "FogChanged",
    "KeepMap",
    "LayBlankMap",
    "ListMaps",
    "MapCleared",
    "MapEdited",
    "MapLaid",
    "MapPreviewed",
    "MapRemoved",
    "MapSaved",
    "MapsListed",
    "Paint",
    "Place",
    "Placed",
    "PreviewMap",
    "RemovalAsked",
    "RemoveMap",
    "SaveMap",
    "SetStart",
    "Side",
    "UseMap",
    "WallChange",
    "system",
]
