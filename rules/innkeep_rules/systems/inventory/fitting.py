"""What a bag has room for. A table lets a character be overloaded, and the world does not."""

from collections.abc import Mapping

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature

from . import handing, holding
from .counting import goods_of
from .schema import ITEMS, Item
from .state import Goods
from .traits import capacity_factor


def capacity(turn: Turn, creature: str) -> float:
    known = stats.profile(turn, creature)
    return known.value("strength") * capacity_factor(known.block)


def receive(turn: Turn, creature: str, counts: Mapping[str, int]) -> list[Goods]:
    """Make new items in a bag: all of them, or a refusal."""
    made = goods_of(turn, counts)
    weight = round(sum(turn.catalogue[ITEMS][each.key].weight * each.count for each in made), 2)
    if weight > _spare(turn, creature):
        raise _too_heavy(turn, creature, weight)
    for goods in made:
        handing.grant(turn, creature, goods)
    return made


def most_that_fit(turn: Turn, creature: str, item: Item, count: int) -> int:
    """Of so many. It refuses if none does."""
    if not item.weight:
        return count
    if not (most := int(round(min(count, _spare(turn, creature) / item.weight), 6))):
        raise _too_heavy(turn, creature, item.weight)
    return most


def _spare(turn: Turn, creature: str) -> float:
    return max(0, round(capacity(turn, creature) - holding.weight_of(turn, creature), 2))


def _too_heavy(turn: Turn, creature: str, weight: float) -> Refused:
    name, spare = turn.get(Creature, creature).name, _spare(turn, creature)
    return Refused(
        f"That weighs {weight:,.10g} lb, and {name} has room for {spare:,.10g}."
        " Drop, sell or store something first."
    )
