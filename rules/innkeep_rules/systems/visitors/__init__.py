"""Monsters that are in no pack, and join one fight."""

from .arriving import AddVisitors, LeftToTheGm, system

__all__ = ["AddVisitors", "LeftToTheGm", "system"]
