"""Shops, as content, and their prices."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from innkeep_rules.kernel import Catalogue, Domain, System, per_catalogue
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.vocabulary import Entry, Id

from .places import Places, place_faults

system = System(__package__, module="World", serves=is_dnd)

MOST_WARES = 500

Stock = Annotated[int, Field(ge=1, le=10_000)]
Prices = dict[Id, Annotated[world.Gold, Field(ge=0.01)]]


class Shop(Entry):
    """A shop in the world."""

    at: Places
    """The ids or tags of the rooms that have it."""
    sells: dict[Id, Stock] = Field(default={}, max_length=MOST_WARES)
    """Its stock of each item."""
    seeds: Stock | None = None
    """How many it stocks of every seed that has a price, whatever pack that is from."""
    prices: Prices = {}
    """What it asks in GP, where that is not the item's own price."""
    buys: Prices = {}
    """What it gives in GP for some items."""
    pays: float = Field(default=0.5, ge=0, le=10)
    """The share of an item's price that it gives for anything else. With 0 it buys no others."""
    purse: world.Gold = 500
    """The GP that it has to buy with."""
    restock_ticks: world.Ticks = 28_800
    """The time between restocks."""


@per_catalogue
def stock_of(catalogue: Catalogue, key: str) -> dict[str, int]:
    """When a shop has just restocked. Every pack's seeds come after its own wares."""
    shop = catalogue[SHOPS][key]
    seeds = dict.fromkeys(_seeds(catalogue), shop.seeds) if shop.seeds else {}
    stock = shop.sells | {seed: count for seed, count in seeds.items() if seed not in shop.sells}
    return {item: count for item, count in stock.items() if item in catalogue[ITEMS]}


def asked(catalogue: Catalogue, shop: Shop, item: str) -> int:
    """In copper, before any markup."""
    return max(1, round(100 * shop.prices.get(item, catalogue[ITEMS][item].gold)))


def offered(catalogue: Catalogue, shop: Shop, item: str) -> int:
    """In copper, and 0 for what it will not buy."""
    rules = catalogue[ITEMS].get(item)
    if not rules or rules.tool:
        return 0
    return int(round(100 * shop.buys.get(item, shop.pays * rules.gold), 6))


@per_catalogue
def _seeds(catalogue: Catalogue) -> list[str]:
    return [key for key, item in catalogue[ITEMS].items() if item.crop and item.gold]


def _faults(shop: Shop, catalogue: Catalogue) -> Iterator[str]:
    items = catalogue[ITEMS]
    yield from place_faults(shop.at, catalogue)
    for field, named in (("sells", shop.sells), ("prices", shop.prices), ("buys", shop.buys)):
        yield from world.missing(field, "item", named, items)
    for key in shop.sells:
        if (item := items.get(key)) and item.tool:
            yield f"sells: {item.name} is a tool, which everyone is given; remove it"
        elif item and not (item.gold or key in shop.prices):
            yield f"sells: {item.name} has no price; give it one, or add it to prices"


SHOPS = system.reads(Domain("shops", Shop, _faults))
