"""Rooms, those who live in them, and the tick that moves them."""

from .schema import NPCS, ROOMS, system

__all__ = ["NPCS", "ROOMS", "system"]
