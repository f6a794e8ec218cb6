"""A server's ruleset, and its own content packs."""

from .shelving import ChangePacks, Library, Pack, Packs, PacksChanged, Shelf, system
from .switching import RulesetSwitched, Swap, SwitchRuleset, shelf_for, switched

__all__ = [
    "ChangePacks",
    "Library",
    "Pack",
    "Packs",
    "PacksChanged",
    "RulesetSwitched",
    "Shelf",
    "Swap",
    "SwitchRuleset",
    "shelf_for",
    "switched",
    "system",
]
