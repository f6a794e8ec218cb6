"""Treasure that waits to be claimed. Nothing in it exists until somebody has it."""

from collections.abc import Mapping

from innkeep_rules.kernel import (
    GM_COMMAND,
    READ,
    Event,
    Intent,
    Record,
    Refused,
    Turn,
    Value,
)
from innkeep_rules.systems import inventory
from innkeep_rules.systems.inventory import Goods

from .state import system

MOST_LOTS = 100
"""Limit on gear: items on one card of loot."""
MOST_LISTED = 100
"""An older pile can still be claimed from its own card."""


class Lot(Value):
    goods: Goods
    won_by: str = ""


class Pile(Record):
    noun = "loot"

    name: str = ""
    lots: tuple[Lot, ...] = ()

    @property
    def unclaimed(self) -> list[int]:
        return [place for place, lot in enumerate(self.lots) if not lot.won_by]


class Piles(Record):
    """A scene's that are not yet picked clean, oldest first."""

    noun = "loot"

    keys: tuple[str, ...] = ()


class DropLoot(Intent):
    policy = GM_COMMAND

    items: str = ""
    coin: str = ""
    name: str = ""


class ShowLoot(Intent):
    policy = READ

    pile: str = ""
    """Without one, the newest here."""
    place: int = 0


class LootFound(Event):
    key: str
    pile: Pile


class PileShown(Event):
    journalled = False

    key: str
    pile: Pile
    place: int
    """Of a lot that must be in view."""
    another: str
    """The key of the next pile that is open here, if there is one."""


def leave(turn: Turn, items: Mapping[str, int], copper: int = 0, name: str = "") -> None:
    """Put loot in this scene, from counts by item id."""
    if not (items or copper):
        return
    key = _heap_up(turn, inventory.goods_of(turn, items), copper, name)
    turn.emit(LootFound(key=key, pile=turn.get(Pile, key)))


@system.handles
def drop_loot(turn: Turn, intent: DropLoot) -> None:
    parts = list(inventory.listed(intent.items))
    if len(parts) > MOST_LOTS:
        raise Refused(f"Loot holds up to {MOST_LOTS} items. Drop the rest with a second command.")
    found = [inventory.new_goods(turn, name, count) for name, count in parts]
    show(turn, _heap_up(turn, found, inventory.sum_of_money(intent.coin), intent.name))


@system.handles
def show_loot(turn: Turn, intent: ShowLoot) -> None:
    key = intent.pile or next(reversed(turn.get(Piles, turn.scene).keys), "")
    if not key:
        raise Refused("No loot is waiting here. A GM drops some with /gm loot.")
    show(turn, key, intent.place)


@system.after
def show_what_undo_put_back(turn: Turn) -> None:
    """An undo wipes the card that it takes back, which for a claim is the pile's own."""
    if turn.policy.undoable:
        return
    for kind, key in turn.written:
        if kind is Pile and turn.get(Pile, key).lots:
            show(turn, key)


def pile_at(turn: Turn, key: str) -> Pile:
    if not (pile := turn.get(Pile, key)).lots:
        raise Refused("That loot was taken back. /bag loot shows any that is waiting here.")
    return pile


def show(turn: Turn, key: str, place: int = 0) -> None:
    keys = turn.get(Piles, turn.scene).keys
    before = keys[keys.index(key) - 1 if key in keys else -1] if keys else key
    another = "" if before == key else before
    turn.emit(PileShown(key=key, pile=pile_at(turn, key), place=place, another=another))


def _heap_up(turn: Turn, things: list[Goods], copper: int, name: str) -> str:
    copper += sum(goods.copper for goods in things)
    coins = [Goods(copper=copper)] if copper else []
    lots = [Lot(goods=goods) for goods in (*coins, *(g for g in things if not g.copper))]
    if not lots:
        raise Refused("Give items, coin or both, as in items:Longsword, 20 arrows coin:120 gp.")
    turn.put(key := turn.new_id("l"), Pile(name=name, lots=tuple(lots)))
    turn.put(turn.scene, Piles(keys=(*turn.get(Piles, turn.scene).keys, key)[-MOST_LISTED:]))
    return key
