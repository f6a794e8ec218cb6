"""What creatures carry, wear and wield, and what lies on the ground."""

from . import corroding, dropping, supplies, traits
from .commands import Attune, Drop, Equip, GiveItem, Hand, ShowBag, Take
from .counting import count_of, goods_of, lacking, use_up
from .fitting import as_much_as_fits, receive
from .goods import (
    MOST_AT_ONCE,
    carried_names,
    completions,
    held_goods,
    listed,
    new_goods,
    shares,
    sum_of_money,
)
from .handing import check_able, check_can_part_with, destroy, grant, move
from .holding import bag_of, gain
from .renames import contents
from .state import (
    ITEMS,
    Bag,
    BagShown,
    ComponentsUsed,
    GearChanged,
    GearCorroded,
    Goods,
    Inventory,
    Item,
    ItemsMoved,
    system,
)

__all__ = [
    "ITEMS",
    "MOST_AT_ONCE",
    "Attune",
    "Bag",
    "BagShown",
    "ComponentsUsed",
    "Drop",
    "Equip",
    "GearChanged",
    "GearCorroded",
    "GiveItem",
    "Goods",
    "Hand",
    "Inventory",
    "Item",
    "ItemsMoved",
    "ShowBag",
    "Take",
    "as_much_as_fits",
    "bag_of",
    "carried_names",
    "check_able",
    "check_can_part_with",
    "completions",
    "contents",
    "corroding",
    "count_of",
    "destroy",
    "dropping",
    "gain",
    "goods_of",
    "grant",
    "held_goods",
    "lacking",
    "listed",
    "move",
    "new_goods",
    "receive",
    "shares",
    "sum_of_money",
    "supplies",
    "system",
    "traits",
    "use_up",
]
