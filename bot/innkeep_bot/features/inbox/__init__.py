"""/inbox and /whisper: what waits to be read in private."""

from . import cog
from .cards import feature, read_inbox

__all__ = ["cog", "feature", "read_inbox"]
