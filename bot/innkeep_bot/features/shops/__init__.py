"""/shop, and the Shop and Chest pages of the world's card."""

from . import chests, cog, counter
from .controls import amounts, feature

__all__ = ["amounts", "chests", "cog", "counter", "feature"]
