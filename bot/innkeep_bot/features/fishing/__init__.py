"""Fishing, on the /explore card."""

from .cards import feature

__all__ = ["feature"]
