"""The cards for building a character and keeping it up. Their commands are under /char."""

from . import upkeep
from .cards import feature

__all__ = ["feature", "upkeep"]
