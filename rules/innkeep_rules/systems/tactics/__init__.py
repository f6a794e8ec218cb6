"""How the bot plays a creature's turn."""

from .manoeuvres import advance
from .morale import Fled
from .thinking import play, system

__all__ = ["Fled", "advance", "play", "system"]
