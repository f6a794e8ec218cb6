"""Finding content in which buying, crafting and selling make gold without end.

Limited stock is no defence, since shops restock. Each item gets the least that it can cost, and is
a fault if some shop gives more.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from innkeep_rules.kernel import Catalogue
from innkeep_rules.systems import shops
from innkeep_rules.systems.inventory import ITEMS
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
    for item, source in (sources := _cheapest(catalogue)).items():
        for key, shop in catalogue[SHOPS].items():
            if (offer := shops.offered(catalogue, shop, item)) * _SLACK > source.copper:
                steps = ", then ".join(_steps(catalogue, sources, item)[-_MOST_TOLD:])
                fault = (
                    f"this makes unlimited gold: {steps}, then sell {item} here."
                    f" It costs {round(source.copper / 100, 3):g} gp and fetches {offer / 100:g};"
                    " raise the one or lower the other"
                )
                yield SHOPS.name, key, f"{'buys' if item in shop.buys else 'pays'}: {fault}"
                break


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
    waiting, steps = deque(recipes), 0
    while waiting and (steps := steps + 1) < _MOST_STEPS:
        recipe = recipes[key := waiting.popleft()]
        spent = sum(count * best.get(item, Source()).copper for item, count in recipe.needs.items())
        each, before = (spent + recipe.copper) / recipe.count, best.get(recipe.makes, Source())
        if (
            each < before.copper * _SLACK
            and before.copper > _FREE
            and recipe.makes in catalogue[ITEMS]
        ):
            best[recipe.makes] = Source(each, recipe=key)
            waiting += users[recipe.makes][: _MOST_STEPS - len(waiting)]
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
