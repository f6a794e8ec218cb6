"""Buying and selling. Everyone shares a shop's shelves, and change is always made."""

import math
from typing import NamedTuple

from pydantic import Field

from innkeep_rules.kernel import Record, Refused, Turn
from innkeep_rules.systems import areas, inventory, ledger, world
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Goods, holding
from innkeep_rules.vocabulary import TICK

from .places import standing_here
from .schema import SHOPS, Shop, asked, offered, stock_of, system


class Shelves(Record):
    """How a shop's stock and purse have changed since it last restocked."""

    restocks: int = 0
    gained: dict[str, int] = {}
    copper: int = 0


class _Dealing(world.Exploring):
    shop: str
    item: str
    count: int = Field(default=1, ge=1, le=inventory.MOST_AT_ONCE)


class Buy(_Dealing):
    pass


class Sell(_Dealing):
    """`item` is the key of something held."""


class Dealt(ledger.Explaining):
    creature: Creature
    shop: str
    goods: Goods
    copper: int
    bought: bool

    def why(self, holder: str) -> str:
        return f"{'Bought from' if self.bought else 'Sold to'} {self.shop}"


class Counter(NamedTuple):
    """A shop as it now stands. It restocks by the clock alone, so nothing is written for that."""

    key: str
    shop: Shop
    shelves: Shelves
    full: dict[str, int]
    restocks_in: int

    def left(self, item: str) -> int:
        """It resells only what it stocks."""
        if item not in self.full:
            return 0
        return max(0, self.full[item] + self.shelves.gained.get(item, 0))

    @property
    def purse(self) -> int:
        return max(0, round(100 * self.shop.purse) + self.shelves.copper)


def counter_of(turn: Turn, key: str) -> Counter:
    shop, shelves = turn.catalogue[SHOPS][key], turn.get(Shelves, _shelves_key(key))
    restocks, since = divmod(turn.now, period := shop.restock_ticks * TICK)
    if shelves.restocks != restocks:
        shelves = Shelves(restocks=restocks)
    return Counter(key, shop, shelves, stock_of(turn.catalogue, key), period - since)


def price_for(turn: Turn, me: str, shop: Shop, item: str) -> int:
    return math.ceil(asked(turn.catalogue, shop, item) * world.markup(turn, me))


@system.handles
def buy(turn: Turn, intent: Buy) -> None:
    me, counter = _walk_up(turn, intent.shop)
    shop = counter.shop
    if intent.count > (left := counter.left(intent.item)):
        few = f"only {left:,}" if left else "none"
        raise Refused(f"{shop.name} has {few} of that left. Come back when it restocks.")
    copper = intent.count * price_for(turn, me.id, shop, intent.item)
    inventory.destroy(turn, me.id, Goods(copper=copper))
    (goods,) = inventory.receive(turn, me.id, {intent.item: intent.count})
    _book(turn, counter, intent.item, -intent.count, copper)
    turn.emit(Dealt(creature=me, shop=shop.name, goods=goods, copper=copper, bought=True))


@system.handles
def sell(turn: Turn, intent: Sell) -> None:
    me, counter = _walk_up(turn, intent.shop)
    shop, held = counter.shop, inventory.still_held(turn, me.id, intent.item)
    goods = Goods(key=held.key, name=held.name, count=intent.count)
    inventory.check_can_part_with(turn, me.id, goods)
    copper = intent.count * offered(turn.catalogue, shop, held.item)
    if not copper:
        raise Refused(f"{shop.name} does not buy {held.name}. Try another shop.")
    if copper > counter.purse:
        purse = holding.in_gold(counter.purse)
        raise Refused(f"{shop.name} has only {purse} until it restocks. Sell less.")
    if copper > (allowance := world.allowance(turn, me.id)):
        most = f"{me.name} can earn only {holding.in_gold(allowance)} more in the world today."
        raise Refused(f"{most} Sell the rest tomorrow.")
    inventory.destroy(turn, me.id, goods)
    _book(turn, counter, held.item, intent.count, -copper)
    turn.emit(sale := Dealt(creature=me, shop=shop.name, goods=goods, copper=copper, bought=False))
    world.earn(turn, me.id, 0, copper, sale.why(me.id))


def _walk_up(turn: Turn, shop: str) -> tuple[Creature, Counter]:
    me = world.out_of_a_fight(turn)
    if shop not in standing_here(turn, SHOPS):
        raise Refused("That shop is not here. /shop finds the nearest.")
    areas.visit(turn, me.id, "shop")
    return me, counter_of(turn, shop)


def _book(turn: Turn, counter: Counter, item: str, count: int, copper: int) -> None:
    shelves = counter.shelves
    gained = shelves.gained | {item: shelves.gained.get(item, 0) + count}
    turn.put(_shelves_key(counter.key), shelves.but(gained=gained, copper=shelves.copper + copper))


def _shelves_key(shop: str) -> str:
    return f"shop:{shop}"
