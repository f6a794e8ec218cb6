"""/bag and /gm give."""

from typing import Literal

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, READ, Intent, Refused, Turn, choose
from innkeep_rules.systems import scenes, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context

from . import fitting, handing, holding
from .goods import MOST_AT_ONCE, carried_names, held_goods, new_goods
from .renames import contents
from .state import ITEMS, BagShown, GearChanged, Held, Item, ItemsMoved, system

MOST_ATTUNED = 3
MOST_MADE = 300
"""Of items that do not stack, in one command."""


class ShowBag(Intent):
    policy = READ

    actor: str = ""


class _Moving(turns.Acting):
    item: str
    """An item, or coins as in `15 gp`."""
    count: int = Field(default=1, ge=1, le=MOST_AT_ONCE)


class Hand(_Moving):
    to: str


class Drop(_Moving):
    pass


class Take(_Moving):
    pass


class Equip(turns.Acting):
    needs_a_table = False

    item: str
    wear: bool = True


class Attune(turns.Acting):
    needs_a_table = False

    item: str
    end: bool = False


class GiveItem(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...] = Field(min_length=1)
    item: str
    count: int = Field(default=1, ge=1, le=MOST_AT_ONCE)
    remove: bool = False
    reason: str = ""


@system.handles
def show_bag(turn: Turn, intent: ShowBag) -> None:
    owner = scenes.own_character(turn, intent.actor, borrowed=True)
    turn.emit(
        BagShown(
            creature=owner,
            bag=holding.bag_of(turn, owner.id),
            capacity=fitting.capacity(turn, owner.id),
            ground=holding.bag_of(turn, turn.scene),
        )
    )


@system.handles
def give_item(turn: Turn, intent: GiveItem) -> None:
    targets = scenes.gm_targets(turn, intent.targets)
    if intent.remove:
        _take_away(turn, intent, targets)
        return
    goods = new_goods(turn, intent.item, intent.count)
    one_by_one = goods.key and not turn.catalogue[ITEMS][goods.key].stacks
    if one_by_one and goods.count * len(targets) > MOST_MADE:
        raise Refused(f"One command can make up to {MOST_MADE} of {goods.name} in all.")
    for target in targets:
        handing.grant(turn, target.id, goods)
        turn.emit(ItemsMoved(how="granted", taker=target, goods=goods, reason=intent.reason))


@system.handles
def hand(turn: Turn, intent: Hand) -> None:
    giver, taker = _able(turn, intent), scenes.find(turn, intent.to)
    if giver == taker:
        raise Refused(f"{giver.name} already has it. Name someone else.")
    _transfer(turn, intent, "given", giver, taker)


@system.handles
def drop(turn: Turn, intent: Drop) -> None:
    _transfer(turn, intent, "dropped", _able(turn, intent), None)


@system.handles
def take(turn: Turn, intent: Take) -> None:
    _transfer(turn, intent, "taken", None, _able(turn, intent))


@system.handles
def equip(turn: Turn, intent: Equip) -> None:
    wearer = _able(turn, intent)
    held = _carried(turn, wearer.id, intent.item)
    if held.equipped == intent.wear:
        raise Refused(f"{held.name} is {'already' if intent.wear else 'not'} equipped.")
    if intent.wear and (no_room := holding.room_for(turn, wearer.id, held)):
        raise Refused(no_room)
    handing.spend_time_on(turn, wearer.id, held)
    holding.update(turn, wearer.id, held.but(equipped=intent.wear))
    how = "equipped" if intent.wear else "unequipped"
    turn.emit(GearChanged(creature=wearer, name=held.name, how=how))


@system.handles
def attune(turn: Turn, intent: Attune) -> None:
    wearer = _able(turn, intent)
    held = _carried(turn, wearer.id, intent.item)
    bonds = [each for each in contents(turn, wearer.id).items if each.attuned]
    item = held.rules(turn.catalogue)
    if not item.attunement:
        raise Refused(f"{held.name} needs no attunement.")
    if intent.end and not held.attuned:
        raise Refused(f"{wearer.name} is not attuned to {held.name}.")
    turns.limit(turn, _why_not(turn, wearer.id, item, ending=intent.end))
    if not intent.end and any(bond.item == held.item for bond in bonds):
        raise Refused(f"{wearer.name} is already attuned to a {held.name}, and one is the limit.")
    if not intent.end and len(bonds) >= MOST_ATTUNED:
        names = ", ".join(bond.name for bond in bonds)
        turns.limit(turn, f"Three items are the limit. End the bond with one of: {names}.")
    if turns.in_fight(turn, wearer.id):
        turns.limit(turn, "Attunement takes a Short Rest, so it cannot change in a fight.")
    holding.update(turn, wearer.id, held.but(attuned=not intent.end))
    how = "unattuned" if intent.end else "attuned"
    turn.emit(GearChanged(creature=wearer, name=held.name, how=how))


def _take_away(turn: Turn, intent: GiveItem, targets: list[Creature]) -> None:
    for target in targets:
        goods = held_goods(turn, target.id, intent.item, intent.count, f"of {target.name}'s")
        handing.destroy(turn, target.id, goods)
        turn.emit(ItemsMoved(how="removed", giver=target, goods=goods, reason=intent.reason))


def _why_not(turn: Turn, wearer: str, item: Item, *, ending: bool) -> str | None:
    if ending:
        return f"{item.name} is cursed. Remove Curse ends the bond." if item.cursed else None
    unfit = item.attunes and not stats.holds(turn, item.attunes.when, wearer, Context(actor=wearer))
    return item.attunes.says if item.attunes and unfit else None


def _able(turn: Turn, intent: turns.Acting) -> Creature:
    creature = turns.claim(turn, intent)
    handing.check_able(turn, creature)
    return creature


def _carried(turn: Turn, holder: str, typed: str) -> Held:
    return choose(typed, carried_names(turn, holder), "item in the bag")


def _transfer(
    turn: Turn,
    intent: _Moving,
    how: Literal["given", "dropped", "taken"],
    giver: Creature | None,
    taker: Creature | None,
) -> None:
    source, destination = (side.id if side else turn.scene for side in (giver, taker))
    where = "in the bag" if giver else "on the ground"
    goods = held_goods(turn, source, intent.item, intent.count, where)
    if taker and goods.key and scenes.in_world(turn, taker.id):
        item = holding.still_held(turn, source, goods.key).rules(turn.catalogue)
        goods = goods.but(count=fitting.most_that_fit(turn, taker.id, item, goods.count))
    handing.move(turn, goods, source, destination)
    turn.emit(ItemsMoved(how=how, giver=giver, taker=taker, goods=goods))
