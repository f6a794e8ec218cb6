"""The prompt that a scene waits on, and the private choices behind it."""

from .cards import feature

__all__ = ["feature"]
