"""A mine's buttons on the world's card."""

from .cards import feature

__all__ = ["feature"]
