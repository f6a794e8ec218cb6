"""/setup."""

from . import cog
from .cards import feature
from .permissions import PERMISSIONS

__all__ = ["PERMISSIONS", "cog", "feature"]
