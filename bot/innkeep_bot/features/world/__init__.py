"""/explore: the world, on one private card."""

from . import cog, news, overseeing, pages, room
from .controls import feature, look

__all__ = ["cog", "feature", "look", "news", "overseeing", "pages", "room"]
