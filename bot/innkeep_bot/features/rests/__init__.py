"""/rest."""

from .cards import feature, rest

__all__ = ["feature", "rest"]
