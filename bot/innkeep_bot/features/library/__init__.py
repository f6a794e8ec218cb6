"""/content: a server's own packs."""

from . import cog as cog
from .cards import feature

__all__ = ["feature"]
