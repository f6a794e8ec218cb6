"""/craft, and the Craft page of the world's card."""

from . import cog
from .cards import feature

__all__ = ["cog", "feature"]
