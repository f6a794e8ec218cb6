"""Stock, buying, selling and chests."""

from .state import own_chest, system

__all__ = ["own_chest", "system"]
