"""Wealth that comes with a new character. Past a limit, nobody else may have it as yet.

The limits do not rise with level, since a player can type any level.
"""

from hashlib import blake2b
from operator import itemgetter

from innkeep_rules.kernel import GM_COMMAND, Event, Frame, Intent, Record, Refused, Turn
from innkeep_rules.systems import characters
from innkeep_rules.systems.creatures import Creature, CreatureRemoved
from innkeep_rules.systems.inventory import ITEMS, Goods, Held, Inventory, contents

from .arrivals import AcceptImport
from .options import system
from .transfer import Import

ALLOWANCE = 250 * 100
"""Limit on characters: what an imported character can part with before a GM approves, in copper.

A little over the richest start that /char create gives, at any level.
"""
MEMBERS_ALLOWANCE = 6 * ALLOWANCE
"""Limit on characters: the same for all of a member's new characters together, in copper.

So that making and deleting them mints no gold.
"""

_ON_TRUST = (Import, AcceptImport, characters.MakeQuick)


class Brought(Record):
    """What a character came with, unapproved. Under a member's tally, what all of theirs did."""

    noun = "starting wealth"

    copper: int = 0


class Vouch(Intent):
    policy = GM_COMMAND

    creature: str


class ApprovalAwaited(Event):
    journalled = False

    creature: Creature
    goods: tuple[Goods, ...]


class Vouched(Event):
    creature: Creature


class Assaying(Frame):
    """Once the newcomer's bag has been filled."""

    creature: str
    on_trust: bool
    """Whether its player said what it has, and not the rules."""

    def start(self, turn: Turn) -> None:
        member = _tally_key(turn.caller.user)
        so_far = turn.get(Brought, member).copper
        left = max(0, MEMBERS_ALLOWANCE - so_far)
        if self.on_trust:
            _hold_back(turn, self.creature, min(ALLOWANCE, left))
        elif _free_worth(turn, self.creature) > left:
            _hold_back(turn, self.creature, left)
        if worth := _free_worth(turn, self.creature):
            turn.put(self.creature, Brought(copper=worth))
            turn.put(member, Brought(copper=so_far + worth))
        _ask_for_approval(turn, turn.get(Creature, self.creature))


@system.hears
def assay_a_newcomer(turn: Turn, event: characters.CharacterMade) -> None:
    if not turn.caller.gm:
        on_trust = isinstance(turn.intent, _ON_TRUST)
        turn.queue(Assaying(creature=event.character.creature.id, on_trust=on_trust))


@system.hears
def take_back(turn: Turn, event: CreatureRemoved) -> None:
    """What goes with a deleted character no longer counts. What it handed on still does."""
    if brought := turn.get(Brought, event.creature).copper:
        gone = min(brought, _free_worth(turn, event.creature))
        member = _tally_key(turn.get(Creature, event.creature).owner)
        turn.put(member, Brought(copper=max(0, turn.get(Brought, member).copper - gone)))


@system.hears
def add_to_sheet(turn: Turn, event: characters.SheetShown) -> None:
    _ask_for_approval(turn, event.sheet.creature)


@system.handles
def vouch(turn: Turn, intent: Vouch) -> None:
    bag = contents(turn, intent.creature)
    if not _unvouched(bag):
        raise Refused("Nothing of that character's awaits approval. /sheet shows what they have.")
    items = [held.but(unvouched=0) for held in bag.items]
    turn.put(intent.creature, Inventory(items=tuple(items), copper=bag.copper))
    turn.emit(Vouched(creature=turn.get(Creature, intent.creature)))


def _tally_key(user: int | None) -> str:
    """It does not hold their id, so it outlasts an erasure, which would otherwise mint gold."""
    return f"brought/{blake2b(str(user).encode(), digest_size=16).hexdigest()}"


def _ask_for_approval(turn: Turn, creature: Creature) -> None:
    if goods := _unvouched(contents(turn, creature.id)):
        turn.emit(ApprovalAwaited(creature=creature, goods=tuple(goods)))


def _unvouched(bag: Inventory) -> list[Goods]:
    things = [Goods(key=h.key, name=h.name, count=h.unvouched) for h in bag.items if h.unvouched]
    return [Goods(copper=bag.unvouched), *things] if bag.unvouched else things


def _prices(turn: Turn, bag: Inventory) -> list[tuple[Held, float]]:
    """What could change hands, with its price in copper, the cheapest first."""
    items = turn.catalogue[ITEMS]
    wares = (held for held in bag.items if held.item in items and not items[held.item].tool)
    return sorted(((held, 100 * items[held.item].gold) for held in wares), key=itemgetter(1))


def _free_worth(turn: Turn, creature: str) -> int:
    """In copper, all that it can part with."""
    bag = contents(turn, creature)
    gear = sum((held.count - held.unvouched) * price for held, price in _prices(turn, bag))
    return bag.copper - bag.unvouched + round(gear)


def _hold_back(turn: Turn, creature: str, allowance: int) -> None:
    """All beyond the allowance. Coin counts first, and then the cheapest gear."""
    bag = contents(turn, creature)
    left, excess = max(0, allowance - bag.copper), {}
    for held, price in _prices(turn, bag):
        covered = min(held.count, int(left // price)) if price else 0  # Magic has no price.
        left -= round(covered * price)
        excess[held.key] = held.count - covered
    marked = tuple(held.but(unvouched=excess.get(held.key, 0)) for held in bag.items)
    turn.put(creature, bag.but(items=marked, unvouched=max(0, bag.copper - allowance)))
