"""/char tactics: a player's standing orders."""

from innkeep_rules.kernel import READ, Intent, Refused, Turn
from innkeep_rules.systems import scenes, stats
from innkeep_rules.vocabulary import Order

from .commands import find_power
from .state import Fallback, Orders, OrderSet, system


class SetOrder(Intent):
    policy = READ

    power: str = ""
    order: Order | None = None
    when_absent: Fallback | None = None


@system.handles
def set_order(turn: Turn, intent: SetOrder) -> None:
    creature = scenes.own_character(turn)
    orders = turn.get(Orders, creature.id)
    if intent.power and intent.order:
        grant = find_power(turn, creature.id, intent.power, "reaction")
        orders = orders.but(by_power={**orders.by_power, grant.id: intent.order})
    elif intent.power or intent.order:
        raise Refused("Give both a reaction and an order, or neither to see them all.")
    orders = orders.but(when_absent=intent.when_absent or orders.when_absent)
    if intent.order or intent.when_absent:
        turn.put(creature.id, orders)
    grants = (g for g in stats.profile(turn, creature.id).powers.values() if g.power.on)
    listed = [(g.power.name, orders.by_power.get(g.id, g.power.order)) for g in grants]
    turn.emit(OrderSet(creature=creature, orders=tuple(listed), when_absent=orders.when_absent))
