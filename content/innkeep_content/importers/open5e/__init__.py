"""A book in Open5e's data files, read as monsters, spells and items."""

from .reader import read_books

__all__ = ["read_books"]
