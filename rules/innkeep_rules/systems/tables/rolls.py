"""What /table does."""

from collections.abc import Mapping
from typing import Self

from innkeep_rules.dice import Roll
from innkeep_rules.kernel import (
    READ,
    TOPICS,
    Catalogue,
    Event,
    Intent,
    Names,
    Policy,
    Suggest,
    Turn,
    Viewer,
    choose,
    per_catalogue,
)

from .results import Reading
from .schema import TABLES, RollTable, system


class RollOn(Intent):
    policy = Policy(while_paused=True, while_waiting=True)

    table: str
    private: bool | None = None
    """Unless it is said, a secret table's roll is private."""


class ListTables(Intent):
    policy = READ


class ShowTable(Intent):
    policy = READ

    table: str


class ResultDrawn(Event):
    user: int
    table: str
    roll: Roll
    text: str
    cut_short: bool = False
    private: bool = False

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if not self.private or viewer.gm or viewer.user == self.user else None


class TablesListed(Event):
    journalled = False

    names: tuple[str, ...]


class TableShown(Event):
    journalled = False

    table: RollTable


@system.handles
def roll_on(turn: Turn, intent: RollOn) -> None:
    table, reading = _find(turn, intent.table), Reading(turn)
    roll, text = reading.of(table)
    turn.discreet = table.secret and intent.private is None
    turn.emit(
        ResultDrawn(
            user=turn.caller.user,
            table=table.name,
            roll=roll,
            text=text,
            cut_short=reading.cut_short,
            private=intent.private or turn.discreet,
        )
    )


@system.handles
def list_tables(turn: Turn, _intent: ListTables) -> None:
    turn.emit(TablesListed(names=tuple(_open(turn))))


@system.handles
def show_table(turn: Turn, intent: ShowTable) -> None:
    turn.emit(TableShown(table=_find(turn, intent.table)))


@system.plugs(TOPICS, "table")
def _tables(turn: Turn, _ask: Suggest) -> Mapping[str, str]:
    return _open(turn)


def _find(turn: Turn, typed: str) -> RollTable:
    return turn.catalogue[TABLES][choose(typed, _open(turn), "table")]


def _open(turn: Turn) -> Mapping[str, str]:
    """The ids of those that the caller may use, by name."""
    return turn.catalogue.names(TABLES) if turn.caller.gm else _not_secret(turn.catalogue)


@per_catalogue
def _not_secret(catalogue: Catalogue) -> Names[str]:
    names = catalogue.names(TABLES).items()
    return Names((name, key) for name, key in names if not catalogue[TABLES][key].secret)
