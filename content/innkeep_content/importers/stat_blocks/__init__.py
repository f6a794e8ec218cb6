"""A pasted 2024 or 2014 stat block, read as a monster."""

from .draft import Reading, Unread
from .reader import read_stat_block

__all__ = ["Reading", "Unread", "read_stat_block"]
