"""The `drop` op."""

from contextlib import suppress

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import effects, powers, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import ops

from . import holding
from .renames import contents
from .schema import ITEMS, system
from .state import Goods, Held, ItemsMoved


@system.plugs(OPS, ops.Drop)
def let_fall(turn: Turn, op: ops.Drop, context: Context) -> None:
    """A Shield is strapped on, and stays."""
    holder = context.target
    if stats.is_blocked(turn, holder, "handling"):
        return
    worn = ((h, h.rules(turn.catalogue)) for h in contents(turn, holder).items if h.equipped)
    in_hand = [held for held, item in worn if item.slot == "hand" and not item.armor]
    for held in in_hand:
        _to_the_ground(turn, holder, held)
    if op.drop == "weapon" and not in_hand:
        _disarm(turn, holder)


def _disarm(turn: Turn, holder: str) -> None:
    """A stat block's weapon is no item, so its attack is barred until it is picked up."""
    for grant in powers.at_will_attacks(turn, holder):
        held = holding.find(turn, holder, grant.origin.item)
        if held and "weapon" in grant.power.tags:
            _to_the_ground(turn, holder, held)
            return
        if (item := turn.catalogue[ITEMS].get(grant.id)) and item.weapon:
            effects.apply(turn, "disarmed", Context(target=holder, choice=grant.id))
            return


def _to_the_ground(turn: Turn, holder: str, held: Held) -> None:
    bound = held.attuned and held.rules(turn.catalogue).cursed
    if bound or held.unvouched or not holding.at_hand(turn, holder, held):
        return
    with suppress(Refused):  # With no room on the ground, it stays in the bag.
        holding.add(turn, turn.scene, held.but(count=1, equipped=False, attuned=False))
        holding.take(turn, holder, held, 1)
        goods = Goods(key=held.key, name=held.name)
        turn.emit(ItemsMoved(how="dropped", giver=turn.get(Creature, holder), goods=goods))
