"""An area's map, its routes and its beds, on the /explore card."""

from .cards import feature, picture_of

__all__ = ["feature", "picture_of"]
