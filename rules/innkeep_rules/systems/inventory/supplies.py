"""Gear that the game itself hands out, uses up and gives back."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import effects, stats, turns
from innkeep_rules.systems.creatures import Build, Creature, CreatureAdded
from innkeep_rules.systems.powers import INABILITIES, PowerBegan
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.vitals import Died
from innkeep_rules.vocabulary import Power

from . import holding
from .renames import contents
from .schema import ITEMS, system
from .state import ComponentsUsed, GearChanged, Goods, Inventory, ItemsMoved, Quiver


@system.hears
def outfit(turn: Turn, event: CreatureAdded) -> None:
    creature, block = event.creature, turn.get(Build, event.creature).block
    for item, count in block.gear.items():
        holding.gain(turn, creature, item, count)
    holding.pay(turn, creature, -100 * block.gold)
    for held in contents(turn, creature).items:
        if not held.rules(turn.catalogue).weapon and not holding.room_for(turn, creature, held):
            holding.update(turn, creature, held.but(equipped=True))


@system.plugs(INABILITIES, lambda power: "weapon" in power.tags)
def lacks_the_means(turn: Turn, power: Power, context: Context) -> str | None:
    if not context.item:
        return None
    me = context.actor
    known, two_handed = stats.profile(turn, me), "two-handed" in power.tags
    if known.block.body.count("hand") <= two_handed:
        return f"{turn.get(Creature, me).name} has too few hands for {power.name}. Use another."
    if two_handed and "shielded" in known.tags:
        return f"{power.name} takes two hands. Unequip the shield first."
    missile = _missile(turn, power, context) or context.item
    if holding.at_hand(turn, me, holding.find(turn, me, missile)) > 0:
        return None
    item = turn.catalogue[ITEMS].get(missile)
    lacked = item.name if item else power.name
    return f"{turn.get(Creature, me).name} has no {lacked} left. Use something else."


@system.plugs(INABILITIES, lambda power: power.consumes)
def lacks_the_components(turn: Turn, power: Power, context: Context) -> str | None:
    purse = turn.get(Inventory, context.actor).copper
    if _price(turn, power, context) <= purse:
        return None
    return (
        f"{power.name} uses up components worth {power.consumes:,} gp, "
        f"and the purse holds {holding.in_gold(purse)}. Save up first."
    )


@system.hears
def pay_for_components(turn: Turn, event: PowerBegan) -> None:
    me = event.context.actor
    if not event.power.consumes:
        return
    price = _price(turn, event.power, event.context)
    if copper := min(price, turn.get(Inventory, me).copper):  # A GM may override a lack.
        holding.pay(turn, me, copper)
        caster = turn.get(Creature, me)
        turn.emit(ComponentsUsed(caster=caster, spell=event.power.name, copper=copper))


@system.hears
def use_up(turn: Turn, event: PowerBegan) -> None:
    context, me = event.context, event.context.actor
    held = context.origin.item and holding.find(turn, me, context.origin.item)
    if not held:
        return
    if missile := _missile(turn, event.power, context):
        loosed = turn.get(Quiver, me).loosed
        turn.put(me, Quiver(loosed={**loosed, missile: loosed.get(missile, 0) + 1}))
    elif held.rules(turn.catalogue).consumable and not context.origin.instance:
        holding.take(turn, me, held, 1)


@system.hears
def search_the_field(turn: Turn, event: turns.ClockChanged) -> None:
    if not turns.in_fight(turn, event.creature):
        _gather(turn, event.creature)


@system.hears
def search_at_leisure(turn: Turn, event: turns.TimePassed) -> None:
    if not turns.in_fight(turn, event.creature):
        _gather(turn, event.creature)


@system.hears
def end_attunements(turn: Turn, event: Died) -> None:
    """p180."""
    for held in contents(turn, event.creature.id).items:
        if held.attuned:
            holding.update(turn, event.creature.id, held.but(attuned=False))


@system.hears
def break_cursed_bonds(turn: Turn, event: effects.CursesLifted) -> None:
    bearer = turn.get(Creature, event.creature)
    items = contents(turn, bearer.id).items
    for held in [h for h in items if h.attuned and h.rules(turn.catalogue).cursed][: event.limit]:
        holding.update(turn, bearer.id, held.but(attuned=False))
        turn.emit(GearChanged(creature=bearer, name=held.name, how="unattuned"))


def _price(turn: Turn, power: Power, context: Context) -> int:
    """In copper. A monster has what it needs, and an item's spells need no components (p206)."""
    pays = turn.get(Creature, context.actor).is_character and not context.origin.item
    return 100 * power.consumes if pays else 0


def _missile(turn: Turn, power: Power, context: Context) -> str | None:
    """The key of what this attack sends flying."""
    if "thrown" in power.tags:
        return context.item
    held = holding.find(turn, context.actor, context.item) if "bow" in power.tags else None
    weapon = held and held.rules(turn.catalogue).weapon
    return weapon.ammunition if weapon else None


def _gather(turn: Turn, creature: str) -> None:
    """p89: half the ammunition is found again. Thrown weapons all are."""
    loosed = turn.get(Quiver, creature).loosed
    if loosed:
        turn.put(creature, Quiver.blank)
    for key, count in loosed.items():
        if held := holding.find(turn, creature, key):
            found = count if held.rules(turn.catalogue).weapon else count // 2
            holding.take(turn, creature, held, min(held.count, count - found))
            taker = turn.get(Creature, creature)
            if found:
                goods = Goods(key=key, name=held.name, count=found)
                turn.emit(ItemsMoved(how="recovered", taker=taker, goods=goods))
