"""/table: roll tables."""

from . import cog as cog
from .cards import feature

__all__ = ["feature"]
