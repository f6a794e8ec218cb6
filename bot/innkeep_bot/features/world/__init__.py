"""/explore: the world, on one private card."""

from . import cog, news, overseeing, pages, room
from .controls import feature, look
from .pages import back, menus

__all__ = ["back", "cog", "feature", "look", "menus", "news", "overseeing", "pages", "room"]
