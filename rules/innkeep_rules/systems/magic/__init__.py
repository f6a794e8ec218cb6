"""Spells known, spell slots and concentration."""

from . import concentration
from .spellbook import SPELLS, slots_of, system

__all__ = ["SPELLS", "concentration", "slots_of", "system"]
