"""/trigger: traps and other things that happen by themselves."""

from . import cog, sprung
from .cards import feature

__all__ = ["cog", "feature", "sprung"]
