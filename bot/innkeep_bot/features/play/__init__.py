"""/play and /help: the two commands that lead to all the others."""

from . import guide
from .home import feature

__all__ = ["feature", "guide"]
