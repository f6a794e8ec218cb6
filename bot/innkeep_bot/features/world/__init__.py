"""/explore: the world, on one private card."""

from . import cog, fighting, news, overseeing, pages, room
from .controls import feature, look
from .layout import back, headed, leaves, menus, note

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
    "note",
    "overseeing",
    "pages",
    "room",
]
