"""How the bot plays a creature's turn."""

from .doorways import DoorPushed
from .manoeuvres import advance
from .morale import Fled
from .stalemate import Stalemate
from .thinking import play, system

__all__ = ["DoorPushed", "Fled", "Stalemate", "advance", "play", "system"]
