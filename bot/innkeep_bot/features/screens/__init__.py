"""What a GM keeps from the players."""

from .cards import feature

__all__ = ["feature"]
