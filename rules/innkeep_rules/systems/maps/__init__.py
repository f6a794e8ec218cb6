"""A scene's map, as each viewer may see it."""

from .viewing import MARKINGS, MapShown, ShowMap, show, system

__all__ = ["MARKINGS", "MapShown", "ShowMap", "show", "system"]
