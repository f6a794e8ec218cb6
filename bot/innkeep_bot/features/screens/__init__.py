"""What a GM keeps from the players."""

from . import checks
from .cards import feature

__all__ = ["checks", "feature"]
