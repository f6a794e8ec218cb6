"""Looking in a bag, and moving things in and out of it."""

from typing import Literal

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, READ, Intent, Refused, Turn
from innkeep_rules.systems import scenes, turns
from innkeep_rules.systems.creatures import Creature

from . import fitting, handing, holding
from .goods import MOST_AT_ONCE, held_goods, new_goods
from .schema import ITEMS, system
from .state import BagShown, ItemsMoved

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
        raise Refused(f"One command can make up to {MOST_MADE} of {goods.name} in all. Give fewer.")
    for target in targets:
        handing.grant(turn, target.id, goods)
        turn.emit(ItemsMoved(how="granted", taker=target, goods=goods, reason=intent.reason))


@system.handles
def hand(turn: Turn, intent: Hand) -> None:
    giver, taker = able_actor(turn, intent), scenes.find(turn, intent.to)
    if giver == taker:
        raise Refused(f"{giver.name} already has it. Name someone else.")
    _transfer(turn, intent, "given", giver, taker)


@system.handles
def drop(turn: Turn, intent: Drop) -> None:
    _transfer(turn, intent, "dropped", able_actor(turn, intent), None)


@system.handles
def take(turn: Turn, intent: Take) -> None:
    _transfer(turn, intent, "taken", None, able_actor(turn, intent))


def _take_away(turn: Turn, intent: GiveItem, targets: list[Creature]) -> None:
    for target in targets:
        goods = held_goods(turn, target.id, intent.item, intent.count, f"of {target.name}'s")
        handing.destroy(turn, target.id, goods)
        turn.emit(ItemsMoved(how="removed", giver=target, goods=goods, reason=intent.reason))


def able_actor(turn: Turn, intent: turns.Acting) -> Creature:
    creature = turns.claim(turn, intent)
    handing.check_able(turn, creature)
    return creature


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
