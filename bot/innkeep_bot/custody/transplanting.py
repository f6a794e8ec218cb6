"""Copying the rows of a file that anyone may have made into a fresh save of our own schema.

None of its SQL runs. Its triggers and views are never used, and a table is only read if it, and
each index on it, is defined word for word as ours is.
"""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from innkeep_bot.store.migrating import FORMAT, migrate
from innkeep_rules.kernel import Refused

from .packing import NOT_A_BACKUP

LARGEST_ROW = 40 * 2**20
STEPS = 10_000
"""Of SQLite's, between two looks at the clock."""

_NOT_CARRIED = re.compile("server|outbox|file_leases|notes|note_words.*")
"""The seed of timers' dice, posts, and what is worked out from the rest."""
_TOKEN = re.compile(r"--[^\n]*|('[^']*'|\w+|\S)")


class Unsound(Refused):
    """A save holds what Innkeep would never have written."""

    def __str__(self) -> str:
        return f"That backup is damaged or was altered: {self.args[0]}. Try another one."


def carried_tables(save: sqlite3.Connection) -> list[str]:
    """Those that make up a game. `save` is one of ours."""
    names = save.execute("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    return [name for (name,) in names if not _NOT_CARRIED.fullmatch(name)]


def transplant(source: Path, fresh: sqlite3.Connection, is_late: Callable[[], bool]) -> None:
    address = f"{source.absolute().as_uri()}?mode=ro&immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as theirs:
        theirs.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LARGEST_ROW)
        theirs.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, 100_000)
        theirs.set_progress_handler(is_late, STEPS)
        theirs.execute("PRAGMA cell_size_check = ON")
        (version,) = theirs.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise Refused("That backup is from a newer Innkeep. Ask the host to update this one.")
        if version < 1:
            raise Refused(NOT_A_BACKUP)
        migrate(fresh, version)
        fresh.execute("BEGIN")
        for table in carried_tables(fresh):
            if _definitions(theirs, table) != _definitions(fresh, table):
                raise Unsound(f"its table of {table} is not Innkeep's")
            if theirs.execute(f"PRAGMA integrity_check({table})").fetchall() != [("ok",)]:
                raise Unsound(f"its table of {table} fails SQLite's check")
            types = {row[1]: row[2] for row in fresh.execute(f"PRAGMA table_info({table})")}
            _check_types(theirs, table, types)
            insert = f"INSERT INTO {table} VALUES ({','.join('?' * len(types))})"
            fresh.executemany(insert, theirs.execute(f"SELECT * FROM {table}"))
        fresh.execute("COMMIT")
    migrate(fresh)


def _definitions(save: sqlite3.Connection, table: str) -> set[tuple[str, ...]]:
    """Without their comments and layout."""
    query = """
        SELECT CAST(sql AS TEXT) FROM sqlite_schema
        WHERE lower(tbl_name) = ? AND lower(type) != 'trigger' AND sql IS NOT NULL
    """
    return {tuple(filter(None, _TOKEN.findall(sql))) for (sql,) in save.execute(query, [table])}


def _check_types(theirs: sqlite3.Connection, table: str, types: dict[str, str]) -> None:
    """SQLite lets a column hold any type."""
    wrong = (f"typeof({name}) NOT IN ('null', '{kind.lower()}')" for name, kind in types.items())
    if theirs.execute(f"SELECT 1 FROM {table} WHERE {' OR '.join(wrong)}").fetchone():
        raise Unsound(f"its table of {table} has a value of the wrong type")
