"""/setup."""

from .cards import feature

__all__ = ["feature"]
