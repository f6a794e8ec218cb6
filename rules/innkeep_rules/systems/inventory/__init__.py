"""What creatures carry, wear and wield, and what lies on the ground."""

from . import supplies, traits
from .commands import Attune, Drop, Equip, GiveItem, Hand, ShowBag, Take, carried_names
from .holding import bag_of, gain
from .state import (
    ITEMS,
    Bag,
    BagShown,
    ComponentsUsed,
    GearChanged,
    Inventory,
    Item,
    ItemsMoved,
    system,
)

__all__ = [
    "ITEMS",
    "Attune",
    "Bag",
    "BagShown",
    "ComponentsUsed",
    "Drop",
    "Equip",
    "GearChanged",
    "GiveItem",
    "Hand",
    "Inventory",
    "Item",
    "ItemsMoved",
    "ShowBag",
    "Take",
    "bag_of",
    "carried_names",
    "gain",
    "supplies",
    "system",
    "traits",
]
