"""/admin, and /privacy for each member's own data."""

from . import cog
from .cards import feature

__all__ = ["cog", "feature"]
