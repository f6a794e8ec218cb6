"""/bag equip and /bag attune."""

from innkeep_rules.kernel import Refused, Turn, choose
from innkeep_rules.systems import stats, turns
from innkeep_rules.systems.stats import Context

from . import handing, holding
from .commands import able_actor
from .goods import carried_names
from .renames import contents
from .schema import Item, system
from .state import GearChange, GearChanged, Held

MOST_ATTUNED = 3


class Equip(turns.Acting):
    needs_a_table = False

    item: str
    wear: bool = True


class Attune(turns.Acting):
    needs_a_table = False

    item: str
    end: bool = False


@system.handles
def equip(turn: Turn, intent: Equip) -> None:
    wearer = able_actor(turn, intent)
    held = _carried(turn, wearer.id, intent.item)
    if held.equipped == intent.wear:
        state = "already" if intent.wear else "not"
        raise Refused(f"{held.name} is {state} equipped. /bag show lists what is.")
    if intent.wear and (no_room := holding.room_for(turn, wearer.id, held)):
        raise Refused(no_room)
    handing.spend_time_on(turn, wearer.id, held)
    holding.update(turn, wearer.id, held.but(equipped=intent.wear))
    how: GearChange = "equipped" if intent.wear else "unequipped"
    turn.emit(GearChanged(creature=wearer, name=held.name, how=how))


@system.handles
def attune(turn: Turn, intent: Attune) -> None:
    wearer = able_actor(turn, intent)
    held = _carried(turn, wearer.id, intent.item)
    bonds = [each for each in contents(turn, wearer.id).items if each.attuned]
    item = held.rules(turn.catalogue)
    if not item.attunement:
        raise Refused(f"{held.name} needs no attunement. /bag equip puts it on.")
    if intent.end and not held.attuned:
        raise Refused(f"{wearer.name} is not attuned to {held.name}. See /bag show.")
    turns.limit(turn, _why_not(turn, wearer.id, item, ending=intent.end))
    if not intent.end and any(bond.item == held.item for bond in bonds):
        raise Refused(f"{wearer.name} is already attuned to a {held.name}, and one is the limit.")
    if not intent.end and len(bonds) >= MOST_ATTUNED:
        names = ", ".join(bond.name for bond in bonds)
        turns.limit(turn, f"Three items are the limit. End the bond with one of: {names}.")
    if turns.in_fight(turn, wearer.id):
        turns.limit(turn, "Attunement takes a Short Rest. Try again when the fight is over.")
    holding.update(turn, wearer.id, held.but(attuned=not intent.end))
    how: GearChange = "unattuned" if intent.end else "attuned"
    turn.emit(GearChanged(creature=wearer, name=held.name, how=how))


def _why_not(turn: Turn, wearer: str, item: Item, *, ending: bool) -> str | None:
    if ending:
        return f"{item.name} is cursed. Remove Curse ends the bond." if item.cursed else None
    unfit = item.attunes and not stats.holds(turn, item.attunes.when, wearer, Context(actor=wearer))
    return item.attunes.says if item.attunes and unfit else None


def _carried(turn: Turn, holder: str, typed: str) -> Held:
    return choose(typed, carried_names(turn, holder), "item in the bag")
