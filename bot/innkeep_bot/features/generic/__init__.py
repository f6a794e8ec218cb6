"""The cards of the Generic ruleset. Its commands are D&D's own, so it has no cog."""

from . import defining, fighting, home, making, results, sheets
from .manual import feature

__all__ = ["defining", "feature", "fighting", "home", "making", "results", "sheets"]
