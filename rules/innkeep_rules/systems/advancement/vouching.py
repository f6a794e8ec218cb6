"""Wealth that a player brings from elsewhere. Its character has it, and nobody else may as yet.

The limit does not rise with level, since a player can type any level.
"""

from dataclasses import dataclass

from innkeep_rules.kernel import GM_COMMAND, Event, Frame, Intent, Refused, Turn
from innkeep_rules.systems import characters
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.inventory import ITEMS, Goods, Inventory, contents

from .arrivals import AcceptImport
from .options import system
from .transfer import Import

ALLOWANCE = 250 * 100
"""In copper: a little over the richest start that /char create gives, at any level."""

_ON_TRUST = (Import, AcceptImport, characters.MakeQuick)


class Vouch(Intent):
    policy = GM_COMMAND

    creature: str


class ApprovalAwaited(Event):
    journalled = False

    creature: Creature
    goods: tuple[Goods, ...]


class Vouched(Event):
    creature: Creature


@dataclass(kw_only=True)
class Assaying(Frame):
    """Once an import has filled the bag. Coin counts first, and then the cheapest gear."""

    creature: str

    def start(self, turn: Turn) -> None:
        bag, items = contents(turn, self.creature), turn.catalogue[ITEMS]
        left, excess = max(0, ALLOWANCE - bag.copper), {}
        wares = (held for held in bag.items if held.item in items and not items[held.item].tool)
        for held in sorted(wares, key=lambda held: items[held.item].gold):
            price = 100 * items[held.item].gold
            covered = min(held.count, int(left // price)) if price else 0  # Magic has no price.
            left -= round(covered * price)
            excess[held.key] = held.count - covered
        marked = tuple(held.but(unvouched=excess.get(held.key, 0)) for held in bag.items)
        turn.put(self.creature, bag.but(items=marked, unvouched=max(0, bag.copper - ALLOWANCE)))
        _ask_for_approval(turn, turn.get(Creature, self.creature))


@system.hears
def assay_a_newcomer(turn: Turn, event: characters.CharacterMade) -> None:
    if isinstance(turn.intent, _ON_TRUST) and not turn.caller.gm:
        turn.queue(Assaying(creature=event.character.creature.id))


@system.hears
def add_to_sheet(turn: Turn, event: characters.SheetShown) -> None:
    _ask_for_approval(turn, event.sheet.creature)


@system.handles
def vouch(turn: Turn, intent: Vouch) -> None:
    bag = contents(turn, intent.creature)
    if not _unvouched(bag):
        raise Refused("Nothing of that character's is waiting for approval now.")
    items = [held.but(unvouched=0) for held in bag.items]
    turn.put(intent.creature, Inventory(items=items, copper=bag.copper))
    turn.emit(Vouched(creature=turn.get(Creature, intent.creature)))


def _ask_for_approval(turn: Turn, creature: Creature) -> None:
    if goods := _unvouched(contents(turn, creature.id)):
        turn.emit(ApprovalAwaited(creature=creature, goods=goods))


def _unvouched(bag: Inventory) -> list[Goods]:
    things = [Goods(key=h.key, name=h.name, count=h.unvouched) for h in bag.items if h.unvouched]
    return [Goods(copper=bag.unvouched), *things] if bag.unvouched else things
