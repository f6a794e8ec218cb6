"""/gm. What its commands cause is drawn by the features that own those events."""

from .cog import feature

__all__ = ["feature"]
