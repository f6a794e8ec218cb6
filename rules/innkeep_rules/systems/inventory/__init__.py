"""What creatures carry, wear and wield, and what lies on the ground."""

from . import corroding, dropping, supplies, traits
from .commands import Drop, GiveItem, Hand, ShowBag, Take
from .counting import count_of, goods_of, lacking, use_up
from .fitting import capacity, most_that_fit, receive
from .goods import (
    MOST_AT_ONCE,
    carried_names,
    completions,
    held_goods,
    item_named,
    listed,
    new_goods,
    shares,
    sum_of_money,
)
from .handing import check_able, check_can_part_with, destroy, grant, move
from .holding import bag_of, gain, still_held
from .renames import contents, current_id
from .schema import ITEMS, Item, plain_arms, system
from .state import (
    Bag,
    BagShown,
    ComponentsUsed,
    GearChanged,
    GearCorroded,
    Goods,
    Held,
    Inventory,
    ItemsMoved,
)
from .wearing import Attune, Equip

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
    "Held",
    "Inventory",
    "Item",
    "ItemsMoved",
    "ShowBag",
    "Take",
    "bag_of",
    "capacity",
    "carried_names",
    "check_able",
    "check_can_part_with",
    "completions",
    "contents",
    "corroding",
    "count_of",
    "current_id",
    "destroy",
    "dropping",
    "gain",
    "goods_of",
    "grant",
    "held_goods",
    "item_named",
    "lacking",
    "listed",
    "most_that_fit",
    "move",
    "new_goods",
    "plain_arms",
    "receive",
    "shares",
    "still_held",
    "sum_of_money",
    "supplies",
    "system",
    "traits",
    "use_up",
]
