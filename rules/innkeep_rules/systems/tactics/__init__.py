"""How the bot plays a creature's turn."""

from .morale import Fled
from .thinking import play, system

__all__ = ["Fled", "play", "system"]
