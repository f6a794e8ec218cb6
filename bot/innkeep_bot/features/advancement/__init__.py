"""The cards of /char create and /char levelup."""

from .cards import feature

__all__ = ["feature"]
