"""Pasted monsters, which join a fight with a note for its GM."""

from .arriving import AddVisitors, LeftToTheGm, system

__all__ = ["AddVisitors", "LeftToTheGm", "system"]
