"""Finding content in which buying, crafting and selling make gold without end.

Limited stock is no defence, since shops restock. Each item gets the least that it can cost, and is
a fault if some shop gives more.
"""

from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from innkeep_rules.kernel import Catalogue
from innkeep_rules.systems import shops
from innkeep_rules.systems.shops import SHOPS
from innkeep_rules.vocabulary import AUDITS

from .schema import RECIPES, system

_UNSOLD = 1e30
"""The cost of what must be found. It is finite so that recipes which multiply it wear it down."""
_FREE = 1e-3
_MOST_STEPS = 100_000
_SLACK = 1 - 1e-9
_MOST_TOLD = 6


class Source(NamedTuple):
    """The cheapest way to an item."""

    copper: float = _UNSOLD
    shop: str = ""
    recipe: str = ""


@system.plugs(AUDITS, "loops")
def loops(catalogue: Catalogue) -> Iterator[tuple[str, str, str]]:
    sources = _cheapest(catalogue)
    for item, (offer, shop) in _best_offers(catalogue, sources).items():
        if offer * _SLACK > (cost := sources[item].copper):
            steps = ", then ".join(_steps(catalogue, sources, item)[-_MOST_TOLD:])
            field = "buys" if item in catalogue[SHOPS][shop].buys else "pays"
            fault = (
                f"{field}: this makes unlimited gold: {steps}, then sell {item} here."
                f" It costs {round(cost / 100, 3):g} gp and fetches {offer / 100:g};"
                " raise the one or lower the other"
            )
            yield SHOPS.name, shop, fault


def _best_offers(catalogue: Catalogue, items: Iterable[str]) -> dict[str, tuple[int, str]]:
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


def _cheapest(catalogue: Catalogue) -> dict[str, Source]:
    best: dict[str, Source] = {}
    for key, shop in catalogue[SHOPS].items():
        for item in shops.stock_of(catalogue, shop):
            sold = Source(shops.asked(catalogue, shop, item), shop=key)
            best[item] = min(best.get(item, sold), sold)
    recipes = {key: recipe for key, recipe in catalogue[RECIPES].items() if not recipe.level}
    users = defaultdict(list)
    for key, recipe in recipes.items():
        for item in recipe.needs:
            users[item].append(key)
    waiting, steps = OrderedDict.fromkeys(recipes), 0
    while waiting and (steps := steps + 1) < _MOST_STEPS:
        recipe = recipes[key := waiting.popitem(last=False)[0]]
        spent = sum(count * best.get(item, Source()).copper for item, count in recipe.needs.items())
        each = max(_FREE, (spent + recipe.copper) / recipe.count)
        if each < best.get(recipe.makes, Source()).copper * _SLACK:
            best[recipe.makes] = Source(each, recipe=key)
            waiting.update(dict.fromkeys(users[recipe.makes]))
    return best


def _steps(catalogue: Catalogue, sources: dict[str, Source], item: str) -> list[str]:
    """From the first purchase to the item."""
    steps, wanted = [], [item]
    for each in wanted:
        source = sources.get(each, Source())
        if source.recipe:
            steps.append(f"follow recipes.{source.recipe}")
            wanted += [n for n in catalogue[RECIPES][source.recipe].needs if n not in wanted]
        elif source.shop:
            steps.append(f"buy {each} at shops.{source.shop}")
    return steps[::-1]
