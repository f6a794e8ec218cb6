"""/ledger."""

from . import cog
from .reading import feature

__all__ = ["cog", "feature"]
