"""Saved fights, and how they would go. Their commands are under /fight."""

from .cards import feature
from .rating import RateInFull

__all__ = ["RateInFull", "feature"]
