"""A map's picture and its text."""

from . import cog
from .cards import feature

__all__ = ["cog", "feature"]
