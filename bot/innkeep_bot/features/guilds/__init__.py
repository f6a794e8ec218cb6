"""/guild, and what cards say of guilds and races."""

from . import cog, hall, news, roster
from .controls import feature, open_guilds

__all__ = ["cog", "feature", "hall", "news", "open_guilds", "roster"]
