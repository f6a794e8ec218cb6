"""Finding content in which buying, crafting, errands and selling make gold without end.

Limited stock is no defence, since shops restock. Each item gets the least that it can cost, and is
a fault if some shop gives more. An errand counts if it repeats and asks for nothing to be slain.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from innkeep_rules.kernel import Catalogue
from innkeep_rules.systems.shops import SHOPS
from innkeep_rules.systems.world import NPCS
from innkeep_rules.vocabulary import AUDITS

from .costing import (
    SLACK,
    Exchange,
    Offers,
    Sources,
    best_offers,
    cost_of,
    exchanges_in,
    on_sale,
    resale,
    wear_down,
)
from .schema import RECIPES, system

_MOST_TOLD = 6


Fault = tuple[str, str, str]


@system.plugs(AUDITS, "loops")
def loops(catalogue: Catalogue) -> Iterator[Fault]:
    exchanges, sources = list(exchanges_in(catalogue)), on_sale(catalogue)
    offers = best_offers(catalogue, {*sources, *(i for each in exchanges for i in each.gives)})
    unsettled = wear_down(sources, exchanges, offers)
    faults = list(_of_errands(exchanges, sources, offers))
    faults = faults or list(_of_shops(catalogue, sources, offers))
    yield from faults
    if unsettled and not faults:
        yield _against(
            unsettled,
            "this is in a circle of recipes or errands that gives more than it takes,"
            " which could make unlimited gold; make one of them give less",
        )


def _of_shops(catalogue: Catalogue, sources: Sources, offers: Offers) -> Iterator[Fault]:
    for item, (offer, shop) in sorted(offers.items()):
        if offer * SLACK > (cost := sources[item].copper):
            field = "buys" if item in catalogue[SHOPS][shop].buys else "pays"
            steps = [*_steps(sources, [item]), f"sell {item} here"]
            yield SHOPS.name, shop, f"{field}: {_told(steps, cost, offer)}"


def _of_errands(exchanges: list[Exchange], sources: Sources, offers: Offers) -> Iterator[Fault]:
    for errand in (each for each in exchanges if each.domain == NPCS.name):
        cost, worth = cost_of(sources, errand.needs), resale(offers, errand.gives) - errand.fee
        if worth * SLACK > cost:
            yield _against(
                errand, _told([*_steps(sources, errand.needs), _step(errand)], cost, worth)
            )


def _steps(sources: Sources, items: Iterable[str]) -> list[str]:
    """The last few that lead to these items."""
    steps, wanted = [], list(items)
    for item in islice(wanted, _MOST_TOLD):
        if exchange := sources[item].exchange:
            steps.append(_step(exchange))
            wanted += [each for each in exchange.needs if each not in wanted]
        elif shop := sources[item].shop:
            steps.append(f"buy {item} at shops.{shop}")
    return steps[::-1]


def _step(exchange: Exchange) -> str:
    verb = "follow" if exchange.domain == RECIPES.name else "run the errand of"
    return f"{verb} {exchange.domain}.{exchange.key}"


def _against(exchange: Exchange, words: str) -> Fault:
    field = "makes" if exchange.domain == RECIPES.name else "errand.reward"
    return exchange.domain, exchange.key, f"{field}: {words}"


def _told(steps: list[str], cost: float, worth: float) -> str:
    return (
        f"this makes unlimited gold: {', then '.join(steps)}."
        f" It costs {round(cost / 100, 3):g} gp and fetches {worth / 100:g};"
        " raise the one or lower the other"
    )
