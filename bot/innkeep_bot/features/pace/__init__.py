"""How long a turn may take, and what happens for those who are away."""

from . import cog
from .cards import feature

__all__ = ["cog", "feature"]
