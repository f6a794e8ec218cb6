"""What one side of a trade puts up, and whether it still can."""

from collections.abc import Iterator
from contextlib import contextmanager

from innkeep_rules.kernel import Refused, Turn, Value, fold
from innkeep_rules.systems import inventory, scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import Goods, holding
from innkeep_rules.systems.pools import Pools

from .state import check_at_leisure

MOST_WARES = 20
"""Limit on gear: things on each side of a trade."""


class Ware(Value):
    goods: Goods
    spent: int = 0
    """Charges and uses, which are part of the terms."""
    attuned: bool = False


class Side(Value):
    creature: Creature
    wares: tuple[Ware, ...] = ()
    agreed: bool = False


def asked_of(turn: Turn, creature: Creature, typed: str) -> Side:
    """What is named twice is added up, so that the whole of it is checked."""
    parts = [] if fold(typed) == "nothing" else list(inventory.listed(typed))
    if len(parts) > MOST_WARES:
        raise Refused(
            f"Each side of a trade holds up to {MOST_WARES} things. Trade the rest apart."
        )
    whole: dict[str, Goods] = {}
    for name, count in parts:
        with _discreetly(turn, creature, name):
            goods = inventory.held_goods(turn, creature.id, name, count, f"of {creature.name}'s")
            if same := whole.get(goods.key):
                goods = goods.but(count=same.count + goods.count, copper=same.copper + goods.copper)
            inventory.check_can_part_with(turn, creature.id, goods)
        whole[goods.key] = goods
    wares = [Ware(goods=goods) for goods in whole.values()]
    return as_it_stands(turn, Side(creature=creature, wares=tuple(wares)))


def as_it_stands(turn: Turn, side: Side) -> Side:
    """Refuses unless the side could hand everything over now."""
    creature = turn.get(Creature, side.creature.id)
    if not creature.id:
        raise Refused(f"{side.creature.name} has been deleted. Call this trade off.")
    check_at_leisure(turn, creature, "a trade")
    inventory.check_able(turn, creature)
    wares = tuple(_examined(turn, creature.id, ware.goods) for ware in side.wares)
    return side.but(creature=creature, wares=wares)


@contextmanager
def _discreetly(turn: Turn, holder: Creature, wanted: str) -> Iterator[None]:
    """The usual refusals tell what a bag holds, which is for its own player to say."""
    try:
        yield
    except Refused:
        if turn.caller.gm or scenes.plays(turn, holder):
            raise
        raise Refused(
            f"{holder.name} cannot give “{wanted}” as you ask."
            " Leave out “get”, and their player can fill it in with /bag trade."
        ) from None


def _examined(turn: Turn, holder: str, goods: Goods) -> Ware:
    inventory.check_can_part_with(turn, holder, goods)
    held = holding.find(turn, holder, goods.key)
    if not held or held.key == held.item:
        return Ware(goods=goods)
    spent = sum(amount for amount, _ in turn.get(Pools, held.key).spent.values())
    return Ware(goods=goods, spent=spent, attuned=held.attuned)
