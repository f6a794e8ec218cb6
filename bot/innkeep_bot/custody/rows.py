"""Single records in a save that no running game has open."""

import sqlite3
from collections.abc import Iterator
from typing import Any, TypeVar

from innkeep_bot.store import saves
from innkeep_rules.kernel import Record, Registry

R = TypeVar("R", bound=Record)


def model_of(kind: str, registry: Registry) -> type[Record] | None:
    """A record that is set aside has its ruleset before its kind. A lost plug-in's has no model."""
    return registry.records.get(kind.rpartition("/")[2])


def read(save: sqlite3.Connection, kind: type[R], key: str) -> R:
    query = "SELECT body FROM records WHERE key = ? AND kind = ?"
    (body,) = save.execute(query, [key, kind.__name__]).fetchone() or ["{}"]
    return kind.from_stored(body)


def write(save: sqlite3.Connection, key: str, record: Record) -> None:
    row = key, type(record).__name__, record.as_stored(), saves.latest_entry(save)[0], record.due()
    save.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?)", row)


def entries(save: sqlite3.Connection, where: str = "1", *values: object) -> Iterator[Any]:
    """Number and body. Each is a query of its own, so the journal may be changed on the way."""
    query = f"SELECT sequence, body FROM journal WHERE sequence > ? AND {where} ORDER BY 1 LIMIT 1"
    row = (0,)
    while row := save.execute(query, [row[0], *values]).fetchone():
        yield row
