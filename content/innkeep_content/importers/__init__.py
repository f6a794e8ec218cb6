"""Outside formats in, the data of our own entries out."""

from .stat_blocks import Reading, Unread, read_stat_block

__all__ = ["Reading", "Unread", "read_stat_block"]
