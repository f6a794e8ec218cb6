"""Attacking, casting, using and moving, by command or by taps."""

from . import cog, moving
from .menus import act, feature, list_powers, move

__all__ = ["act", "cog", "feature", "list_powers", "move", "moving"]
