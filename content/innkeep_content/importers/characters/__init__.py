"""Characters from Foundry VTT and D&D Beyond."""

from .files import read_character

__all__ = ["read_character"]
