"""/atlas: a GM's maps."""

from . import cog
from .cards import feature

__all__ = ["cog", "feature"]
