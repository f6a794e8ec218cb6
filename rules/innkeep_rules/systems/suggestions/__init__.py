"""Autocomplete."""

from .topics import Suggest, Suggested, Topic, system

__all__ = ["Suggest", "Suggested", "Topic", "system"]
