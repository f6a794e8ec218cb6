"""/bag."""

from . import cog
from .cards import feature, show_bag

__all__ = ["cog", "feature", "show_bag"]
