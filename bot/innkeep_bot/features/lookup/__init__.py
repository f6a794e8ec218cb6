"""/lookup."""

from . import cog
from .cards import feature

__all__ = ["cog", "feature"]
