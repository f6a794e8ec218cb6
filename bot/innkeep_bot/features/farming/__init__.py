"""/farm: plots, crops and animals, on the /explore card."""

from . import cog
from .cards import feature

__all__ = ["cog", "feature"]
