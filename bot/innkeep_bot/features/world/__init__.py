"""/explore: the world, on one private card."""

from . import cog, fighting, news, overseeing, pages, room
from .controls import feature, look
from .layout import back, headed, leaves, menus

__all__ = [
    "back",
    "cog",
    "feature",
    "fighting",
    "headed",
    "leaves",
    "look",
    "menus",
    "news",
    "overseeing",
    "pages",
    "room",
]
