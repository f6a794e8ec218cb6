"""A character from D&D Beyond's character service."""

from .reader import read

__all__ = ["read"]
