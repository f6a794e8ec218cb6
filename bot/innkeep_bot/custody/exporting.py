"""A save as files: to be restored, or to be read."""

import io
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path

import orjson

from innkeep_bot.store import saves

from . import moving
from .packing import SAVE, Label, Member, pack, pieces
from .transplanting import carried_tables

_NOT_FOR_READING = ("once", "revision")


def backup_of(
    backup: Path, server: int, names: Mapping[int, str], folder: Path, limit: int
) -> list[Path]:
    """With the seed of timers' dice, its holder could work out each roll before it is made."""
    copy = shutil.copyfile(backup, folder / SAVE)
    with closing(sqlite3.connect(copy, isolation_level=None)) as save:
        save.executescript(
            "PRAGMA journal_mode = MEMORY; PRAGMA secure_delete = ON; DELETE FROM outbox;"
            " UPDATE server SET seed = lower(hex(randomblob(16)))"
        )
        channels = {each: names[each] for each in moving.tables_in(save) if each in names}
    with copy.open("rb") as file:
        return pack([(SAVE, pieces(file))], Label(server=server, channels=channels), folder, limit)


def export_of(path: Path, folder: Path, limit: int) -> list[Path]:
    with saves.reading(path) as save:
        save.execute("BEGIN")  # One moment of it.
        return pack(_everything(save), Label(kind="export"), folder, limit)


def _everything(save: sqlite3.Connection) -> Iterator[Member]:
    for table in carried_tables(save):
        if table != "files":
            yield f"{table}.jsonl", as_lines(named_rows(save, f"SELECT * FROM {table}"))
    for kept, data in save.execute("SELECT id, data FROM files"):
        yield f"uploads/{kept}", pieces(io.BytesIO(data))


def named_rows(save: sqlite3.Connection, query: str, *values: object) -> Iterator[object]:
    found = save.execute(query, values)
    columns = [each[0] for each in found.description]
    for row in found:
        yield {
            column: orjson.Fragment(cell) if column == "body" else cell
            for column, cell in zip(columns, row, strict=True)
            if column not in _NOT_FOR_READING
        }


def as_lines(values: Iterable[object]) -> Iterator[bytes]:
    return (orjson.dumps(each, option=orjson.OPT_APPEND_NEWLINE) for each in values)
