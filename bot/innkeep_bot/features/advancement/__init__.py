"""The cards for building a character and keeping it up. Their commands are under /char."""

from . import earning, upkeep
from .cards import feature

__all__ = ["earning", "feature", "upkeep"]
