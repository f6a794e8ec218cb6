"""A pasted 2024 or 2014 stat block, read as a monster."""

from .draft import Reading, Unread
from .passages import SECTIONS, Passage, mended
from .reader import read_parts, read_stat_block

__all__ = ["SECTIONS", "Passage", "Reading", "Unread", "mended", "read_parts", "read_stat_block"]
