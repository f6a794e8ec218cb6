"""A scene's map, as each viewer may see it."""

from . import marking
from .viewing import MARKINGS, MapShown, ShowMap, show, system

__all__ = ["MARKINGS", "MapShown", "ShowMap", "marking", "show", "system"]
