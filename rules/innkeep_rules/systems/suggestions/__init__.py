"""Autocomplete."""

from innkeep_rules.kernel import Suggest

from .topics import Suggested, system

__all__ = ["Suggest", "Suggested", "system"]
