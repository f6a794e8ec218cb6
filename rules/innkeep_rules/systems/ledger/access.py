"""Who may read which part of the ledger."""

from collections.abc import Iterable
from typing import NamedTuple

from innkeep_rules.kernel import READ, TOPICS, Event, Intent, Refused, Suggest, Turn, fold
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import Creature

from .accounts import stash_here, system

STASH = "stash"
BY_ID = ","
"""It starts an id, as no name can."""


class Scope(NamedTuple):
    """One account, all of one member's, or with neither the whole server."""

    account: str = ""
    owner: int | None = None
    name: str = "the whole server"


class OpenLedger(Intent):
    policy = READ

    of: str = ""
    """A character's name or id, or `stash`. Without one, all that the caller may read."""


class LedgerOpened(Event):
    journalled = False

    scope: Scope
    handle: str
    """What opens it again, whoever has been renamed or has sat down since."""


@system.handles
def open_ledger(turn: Turn, intent: OpenLedger) -> None:
    if not intent.of:
        own = Scope(owner=turn.caller.user, name="your characters")
        turn.emit(LedgerOpened(scope=Scope() if turn.caller.gm else own, handle=""))
    elif fold(intent.of) == STASH:
        turn.emit(LedgerOpened(scope=Scope(stash_here(turn), name="the stash"), handle=STASH))
    else:
        character = _character(turn, intent.of)
        scope = Scope(character.id, name=character.name)
        turn.emit(LedgerOpened(scope=scope, handle=BY_ID + character.id))


@system.plugs(TOPICS, "account")
def _accounts(turn: Turn, ask: Suggest) -> Iterable[str]:
    names = turn.registry[TOPICS]["creature" if turn.caller.gm else "own"](turn, ask)
    return [*names, STASH]


def _character(turn: Turn, typed: str) -> Creature:
    if typed.startswith(BY_ID):
        creature = turn.get(Creature, typed.removeprefix(BY_ID))
    else:
        creature = scenes.find(turn, typed, anywhere=True)
    if not creature.is_character:
        raise Refused("That is no player's character. /ledger alone shows those that are gone.")
    if creature.owner != turn.caller.user and not turn.caller.gm:
        raise Refused("Only a GM can read another player's ledger. /ledger alone shows yours.")
    return creature
