"""/world: the date, the season and the weather."""

from . import cog
from .cards import dateline, feature

__all__ = ["cog", "dateline", "feature"]
