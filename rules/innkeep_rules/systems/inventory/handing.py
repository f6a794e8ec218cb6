"""Goods coming into being, changing hands and going, with the rules that each must keep."""

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import Power

from . import holding
from .schema import ITEMS
from .state import Goods, Held

_UTILIZE = Power(name="a shield")


def grant(turn: Turn, holder: str, goods: Goods) -> None:
    """Make new goods."""
    if goods.copper:
        holding.pay(turn, holder, -goods.copper)
    elif goods.key in turn.catalogue[ITEMS]:
        holding.gain(turn, holder, goods.key, goods.count)
    else:
        raise Refused(
            f"{goods.name} is no longer in this server's content. A GM can bring it back."
        )


def destroy(turn: Turn, holder: str, goods: Goods) -> None:
    if goods.copper:
        holding.pay(turn, holder, goods.copper)
    else:
        holding.take(
            turn, holder, holding.still_held(turn, holder, goods.key, goods.name), goods.count
        )


def move(turn: Turn, goods: Goods, source: str, destination: str, *, kept: bool = False) -> None:
    """An item arrives neither worn nor attuned, with the charges that it had.

    What is `kept` stays its holder's own, so it can be a tool.
    """
    check_can_part_with(turn, source, goods, kept=kept)
    if goods.copper:
        holding.pay(turn, source, goods.copper)
        holding.pay(turn, destination, -goods.copper)
        return
    held = holding.still_held(turn, source, goods.key, goods.name)
    if held.equipped and held.count == goods.count:
        spend_time_on(turn, source, held)
    holding.add(turn, destination, holding.take(turn, source, held, goods.count))


def check_can_part_with(turn: Turn, holder: str, goods: Goods, *, kept: bool = False) -> None:
    if goods.copper:
        holding.check_purse(turn, holder, goods.copper)
        return
    held = holding.still_held(turn, holder, goods.key, goods.name)
    holding.check_stock(turn, holder, held, goods.count)
    if goods.count > held.count - held.unvouched:
        holding.wait_for_approval(turn, holder, held.name)
    item = held.rules(turn.catalogue)
    if item.tool and not kept and turn.get(Creature, holder).is_character:
        raise Refused(f"{held.name} is a tool. It stays in its owner's bag or chest.")
    if held.attuned and item.cursed:
        turns.limit(turn, f"{held.name} is cursed, and stays until Remove Curse ends the bond.")


def check_able(turn: Turn, creature: Creature) -> None:
    if blocker := stats.is_blocked(turn, creature.id, "actions"):
        turns.limit(turn, f"{creature.name} cannot do that while {blocker}. End that first.")
    if blocker := stats.is_blocked(turn, creature.id, "handling"):
        turns.limit(
            turn, f"{creature.name} cannot handle things because of {blocker}. End that first."
        )


def spend_time_on(turn: Turn, wearer: str, held: Held) -> None:
    """p92: armor takes minutes to put on or off, and a shield takes an action."""
    armor = held.rules(turn.catalogue).armor
    if not (armor and turns.in_fight(turn, wearer)):
        return
    if armor.category != "shield":
        turns.limit(
            turn, "Armor takes minutes to put on or take off, so wait until the fight is over."
        )
        return
    price = economy.price(turn, _UTILIZE, Context(actor=wearer, tags=frozenset({"utilize"})))
    turns.limit(turn, price.objection)
    economy.pay(turn, wearer, price)
