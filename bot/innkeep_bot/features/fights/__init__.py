"""/fight and the turn card."""

from . import cog, turn_card
from .cards import feature, join, skirmish

__all__ = ["cog", "feature", "join", "skirmish", "turn_card"]
