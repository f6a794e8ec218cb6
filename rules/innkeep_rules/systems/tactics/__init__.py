"""How the bot plays a creature's turn."""

from .doorways import DoorPushed
from .manoeuvres import advance
from .morale import Fled
from .stalemate import Stalemate
from .thinking import NEVER_UNARMED, play, system

__all__ = ["NEVER_UNARMED", "DoorPushed", "Fled", "Stalemate", "advance", "play", "system"]
