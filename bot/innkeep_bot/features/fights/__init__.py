"""/fight and the turn card."""

from . import cog, turn_card
from .cards import INITIATIVES, PACES, feature, join, skirmish

__all__ = ["INITIATIVES", "PACES", "cog", "feature", "join", "skirmish", "turn_card"]
