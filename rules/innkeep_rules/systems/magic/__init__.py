"""Spells known, spell slots and concentration."""

from . import concentration, dispelling
from .spellbook import SPELLS, slots_at, slots_of, system

__all__ = ["SPELLS", "concentration", "dispelling", "slots_at", "slots_of", "system"]
