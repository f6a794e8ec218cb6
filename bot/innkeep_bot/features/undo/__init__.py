"""`Why?` and `Undo`, on every result that has them."""

from .cards import feature

__all__ = ["feature"]
