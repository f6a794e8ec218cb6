"""How the bot plays a creature's turn."""

from .thinking import system

__all__ = ["system"]
