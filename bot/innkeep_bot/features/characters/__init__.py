"""/char and /sheet."""

from . import cog, sheet
from .cards import feature, home, offer_play, pregen, show_sheet

__all__ = ["cog", "feature", "home", "offer_play", "pregen", "sheet", "show_sheet"]
