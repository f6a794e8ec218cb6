"""Setting the XP and coins of a whole server at once, from the GM's old records."""

from innkeep_rules.kernel import (
    GM_COMMAND,
    GM_DESK,
    Event,
    Intent,
    Model,
    Record,
    Refused,
    Turn,
    Value,
    fold,
    take_time,
)
from innkeep_rules.systems import creatures
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.inventory import Inventory, holding

from .experience import Experience, xp_of
from .options import system

FAULTS_LISTED = 15

_KEY = "balances"


class Balance(Model):
    row: int
    name: str
    xp: int | None = None
    copper: int | None = None


class PendingBalances(Record):
    noun = "unfinished import"
    rewinds = False

    balances: tuple[Balance, ...] = ()
    cue: int = 0


class PreviewBalances(Intent):
    policy = GM_DESK

    balances: tuple[Balance, ...]
    faults: tuple[str, ...] = ()
    """Those that reading the file found, to be told with the rest."""


class ApplyBalances(Intent):
    policy = GM_COMMAND

    cue: int


class Restated(Value):
    creature: Creature
    xp: tuple[int, int]
    copper: tuple[int, int]
    """Each before and after."""


class BalancesShown(Event):
    journalled = False

    changes: tuple[Restated, ...]
    unchanged: int
    cue: int


class BalancesSet(Event):
    count: int


@system.handles
def preview_balances(turn: Turn, intent: PreviewBalances) -> None:
    changes = _changes(turn, intent.balances, list(intent.faults))
    turn.put(_KEY, PendingBalances(balances=intent.balances, cue=turn.sequence))
    unchanged = len(intent.balances) - len(changes)
    turn.emit(BalancesShown(changes=tuple(changes), unchanged=unchanged, cue=turn.sequence))


@system.handles
def apply_balances(turn: Turn, intent: ApplyBalances) -> None:
    pending = turn.get(PendingBalances, _KEY)
    if pending.cue != intent.cue:
        raise Refused("That preview is out of date. Use the latest, or /gm balances again.")
    for each in (changes := _changes(turn, pending.balances, [])):
        me = each.creature.id
        turn.put(me, turn.get(Experience, me).but(xp=each.xp[1]))
        holding.pay(turn, me, each.copper[0] - each.copper[1])
    turn.put(_KEY, PendingBalances())
    turn.emit(BalancesSet(count=len(changes)))


def _changes(turn: Turn, balances: tuple[Balance, ...], faults: list[str]) -> list[Restated]:
    take_time()
    ids = {fold(name): key for name, key in creatures.every_character(turn).items()}
    # Each one that must be loaded starts the decision again, so all are asked for before any work.
    known = {key: turn.get(Creature, key) for b in balances if (key := ids.get(fold(b.name)))}
    changes, rows = [], dict[str, int]()
    for each in balances:
        if not (me := ids.get(fold(each.name))):
            faults.append(f"Row {each.row}: there is no character called {each.name}.")
            continue
        if rows.setdefault(me, each.row) != each.row:
            faults.append(f"Row {each.row}: {each.name} is also in row {rows[me]}.")
        xp, copper = xp_of(turn, me), turn.get(Inventory, me).copper
        new_xp = xp if each.xp is None else each.xp
        new_copper = copper if each.copper is None else each.copper
        if new_xp < (least := Experience().at(level := turn.get(Build, me).block.level)):
            faults.append(f"Row {each.row}: {each.name} is level {level}, which is {least:,} XP.")
        if (xp, copper) != (new_xp, new_copper):
            changes.append(
                Restated(creature=known[me], xp=(xp, new_xp), copper=(copper, new_copper))
            )
    if faults:
        if len(faults) > FAULTS_LISTED:
            faults[FAULTS_LISTED:] = [f"And {len(faults) - FAULTS_LISTED:,} more."]
        raise Refused("\n".join(["Nothing was changed. Mend these, and send it again.", *faults]))
    return changes
