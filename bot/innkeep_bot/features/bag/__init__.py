"""/bag."""

from . import cog
from .cards import coins, contents, feature, named, show_bag

__all__ = ["cog", "coins", "contents", "feature", "named", "show_bag"]
