"""/adventure, and the cards of one that is under way."""

from . import asking, cog, directing, story
from .gathering import feature

__all__ = ["asking", "cog", "directing", "feature", "story"]
