"""/char and /sheet."""

from . import cog, sheet
from .cards import feature, pregen, show_sheet

__all__ = ["cog", "feature", "pregen", "sheet", "show_sheet"]
