"""An area's map, its routes and its beds, on the /explore card."""

from .cards import feature

__all__ = ["feature"]
