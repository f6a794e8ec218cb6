"""/admin, and /privacy for each member's own data."""

from .cards import feature

__all__ = ["feature"]
