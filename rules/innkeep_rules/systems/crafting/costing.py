"""The least that each item can cost, by any chain of purchases, recipes and errands."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from innkeep_rules.kernel import Catalogue
from innkeep_rules.systems import shops
from innkeep_rules.systems.shops import SHOPS
from innkeep_rules.systems.world import NPCS

from .schema import RECIPES

_UNSOLD = 1e30
"""The cost of what must be found. It is finite so that recipes which multiply it wear it down."""
_FREE = 1e-3
_MOST_STEPS, _STEPS_FOR_EACH = 100_000, 10
SLACK = 1 - 1e-9

Offers = Mapping[str, tuple[int, str]]


class Exchange(NamedTuple):
    """A recipe or an errand, which can be done again and again."""

    domain: str
    key: str
    needs: Mapping[str, int]
    gives: Mapping[str, int]
    fee: int
    """In copper. An errand's is less than nothing."""


class Source(NamedTuple):
    """The cheapest way to an item."""

    copper: float = _UNSOLD
    shop: str = ""
    exchange: Exchange | None = None


Sources = defaultdict[str, Source]


def exchanges_in(catalogue: Catalogue) -> Iterator[Exchange]:
    for key, recipe in catalogue[RECIPES].items():
        if not recipe.level:
            gives = {recipe.makes: recipe.count}
            yield Exchange(RECIPES.name, key, recipe.needs, gives, recipe.copper)
    for key, npc in catalogue[NPCS].items():
        if (errand := npc.errand) and errand.repeats and not errand.slay:
            reward = errand.reward
            yield Exchange(NPCS.name, key, errand.bring, reward.items, -round(100 * reward.gold))


def best_offers(catalogue: Catalogue, items: Iterable[str]) -> dict[str, tuple[int, str]]:
    """In copper, with the shop that makes each."""
    stores = catalogue[SHOPS]
    by_share, naming = sorted(stores, key=lambda key: -stores[key].pays), defaultdict(list)
    for key, shop in stores.items():
        for item in shop.buys:
            naming[item].append(key)
    best = {}
    for item in items:
        general = islice((key for key in by_share if item not in stores[key].buys), 1)
        offers = [(shops.offered(catalogue, stores[k], item), k) for k in (*naming[item], *general)]
        best[item] = max(offers, default=(0, ""))
    return best


def on_sale(catalogue: Catalogue) -> Sources:
    sources = defaultdict[str, Source](Source)
    for key, shop in catalogue[SHOPS].items():
        for item in shops.stock_of(catalogue, key):
            if (price := shops.asked(catalogue, shop, item)) < sources[item].copper:
                sources[item] = Source(price, shop=key)
    return sources


def wear_down(sources: Sources, exchanges: list[Exchange], offers: Offers) -> Exchange | None:
    """Lower each cost until none falls. Returns an exchange that had not stopped, if any."""
    users = defaultdict(list)
    for number, exchange in enumerate(exchanges):
        for item in exchange.needs:
            users[item].append(number)
    waiting = OrderedDict.fromkeys(range(len(exchanges)))
    for _ in range(_MOST_STEPS + _STEPS_FOR_EACH * len(exchanges)):
        if not waiting:
            break
        exchange = exchanges[waiting.popitem(last=False)[0]]
        loss = cost_of(sources, exchange.needs) + exchange.fee - resale(offers, exchange.gives)
        for item, count in exchange.gives.items():
            each = max(_FREE, offers[item][0] + loss / count)  # The rest of what it gives is sold.
            if each < sources[item].copper * SLACK:
                sources[item] = Source(each, exchange=exchange)
                waiting.update(dict.fromkeys(users[item]))
    return exchanges[next(iter(waiting))] if waiting else None


def cost_of(sources: Sources, items: Mapping[str, int]) -> float:
    return sum(count * sources[item].copper for item, count in items.items())


def resale(offers: Offers, items: Mapping[str, int]) -> int:
    return sum(count * offers[item][0] for item, count in items.items())
