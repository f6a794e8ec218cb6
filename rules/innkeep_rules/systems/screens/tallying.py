"""How a check that was asked of many stands, for a GM's eyes."""

from typing import Literal, NamedTuple

from innkeep_rules.kernel import GM_DESK, ForGms, Intent, Record, Refused, Turn
from innkeep_rules.systems import inbox
from innkeep_rules.systems.creatures import Creature

from .naming import system

Show = Literal["public", "private", "blind"]


class Result(NamedTuple):
    total: int | None
    """None where it failed with no die rolled."""
    success: bool | None


class Call(Record):
    noun = "check"

    test: str = ""
    dc: int | None = None
    show: Show = "public"
    results: dict[str, Result | None] = {}


class ShowTally(Intent):
    policy = GM_DESK

    call: str


class Tallied(ForGms):
    journalled = False

    call: str
    test: str
    show: Show
    dc: int | None
    results: tuple[tuple[str, Result | None], ...]
    """By name."""
    group: bool | None
    """Whether at least half have succeeded, once that is certain."""


@system.handles
def show_tally(turn: Turn, intent: ShowTally) -> None:
    turn.emit(tally(turn, intent.call))


def call_at(turn: Turn, key: str) -> Call:
    if not (call := turn.get(Call, key)).test:
        raise Refused("That check has been taken back. A GM asks for another with /gm check.")
    return call


def waited_for(turn: Turn, call: Call) -> list[str]:
    unrolled = (creature for creature, result in call.results.items() if result is None)
    return [creature for creature in unrolled if turn.get(Creature, creature).id]


def record(turn: Turn, key: str, roller: str, result: Result) -> None:
    call = turn.get(Call, key)
    turn.put(key, call := call.but(results=call.results | {roller: result}))
    if not waited_for(turn, call):
        verdicts = {True: " The group succeeds.", False: " The group fails.", None: ""}
        inbox.alert(turn, f"Everyone has rolled.{verdicts[tally(turn, key).group]}", call.test)


def tally(turn: Turn, key: str) -> Tallied:
    call = call_at(turn, key)
    named = ((turn.get(Creature, each).name, result) for each, result in call.results.items())
    results = [(name, result) for name, result in named if name]
    verdicts = [result.success for _, result in results if result]
    group = None
    if call.dc is not None and 2 * verdicts.count(True) >= len(results) > 0:
        group = True
    elif 2 * verdicts.count(False) > len(results):
        group = False
    return Tallied(
        call=key, test=call.test, show=call.show, dc=call.dc, results=tuple(results), group=group
    )
