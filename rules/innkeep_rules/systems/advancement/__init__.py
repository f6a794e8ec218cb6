"""What characters are built from, and how they grow."""

from .options import BACKGROUNDS, FEATS, PROGRESSIONS, SPECIES, system

__all__ = ["BACKGROUNDS", "FEATS", "PROGRESSIONS", "SPECIES", "system"]
