from typing import NamedTuple

from innkeep_rules.grid import Board, Square
from innkeep_rules.kernel import (
    TOPICS,
    ForGms,
    Record,
    Refused,
    Suggest,
    System,
    Turn,
    Value,
    choose,
)
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.vocabulary import StatBlock

system = System(__package__, serves=is_dnd)

BINDER = "encounters"
"""The key of a server's index of encounters."""
MOST_ENCOUNTERS = 100
"""Limit on encounters: saved encounters on a server."""
LONGEST_NAME = 60


class Troop(Value):
    """Monsters that are alike."""

    block: StatBlock
    """A copy, so that no change of content can spoil the encounter."""
    alias: str = ""
    hidden: bool = False
    squares: tuple[Square | None, ...]
    """One for each of them."""


class Encounter(Record):
    troops: tuple[Troop, ...] = ()
    board: Board | None = None
    fog: bool = False


class Summary(NamedTuple):
    key: str
    name: str
    monsters: tuple[tuple[str, int], ...]
    xp: int
    mapped: bool


class Binder(Record):
    """It links to no encounter, so that listing them loads none."""

    encounters: tuple[Summary, ...] = ()


class Preparation(ForGms):
    journalled = False


def summary_of(turn: Turn, typed: str) -> Summary:
    saved = turn.get(Binder, BINDER).encounters
    if not saved:
        raise Refused("No encounter is saved yet. Add monsters with /fight add, then /fight save.")
    return choose(typed, {each.name: each for each in saved}, "saved encounter")


@system.plugs(TOPICS, "encounter")
def saved_names(turn: Turn, _ask: Suggest) -> list[str]:
    return [each.name for each in turn.get(Binder, BINDER).encounters] if turn.caller.gm else []
