"""The SQL of one server's file."""

import json
import sqlite3
import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

import orjson

from innkeep_rules.kernel import Row, entry_key

from . import files
from .errors import about, explained
from .migrating import Writer
from .trips import Trips
from .writes import Batch, Post

STATEMENTS = 16
"""Those that each file keeps compiled."""

ENTRY = entry_key(0).removesuffix("0")
_HEAD = """
SELECT seed, coalesce(sequence, 0), coalesce(at, 0), EXISTS (SELECT * FROM outbox),
    coalesce(nullif(?, 0), (SELECT sum(length(body)) FROM records), 0),
    (SELECT min(due) FROM records WHERE due IS NOT NULL)
FROM server LEFT JOIN (SELECT sequence, at FROM journal ORDER BY sequence DESC LIMIT 1)
"""
# One value, since the database's thread waits for the interpreter's lock at every row.
_ROWS = "SELECT json_group_array(json_array(key, kind, body, revision, due)) FROM"
_READ = f"""
{_ROWS} (
    SELECT * FROM records WHERE key IN (SELECT value FROM json_each(?))
    UNION ALL SELECT '{ENTRY}' || sequence, 'Entry', body, sequence, NULL FROM journal
    WHERE sequence IN (SELECT value FROM json_each(?))
)
"""


class Head(NamedTuple):
    seed: str
    sequence: int
    """Of the latest entry, as `at` is."""
    at: int
    posts: int
    """Whether any is waiting."""
    size: int
    """Of all records' bodies."""
    due: int | None
    """No timer rings before this game time."""


class Queued(NamedTuple):
    id: int
    nonce: str
    message: int | None
    post: Post


class Database:
    def __init__(self, path: Path, connection: Writer, trips: Trips) -> None:
        self._path = path
        self._connection = connection
        self._trips = trips
        self._in_use = threading.Lock()
        """A statement runs on even if whoever asked for it is cancelled."""

    @classmethod
    async def open(cls, path: Path, trips: Trips) -> Self:
        options = {"check_same_thread": False, "cached_statements": STATEMENTS}
        with about(path):
            connection = await trips.alone(partial(Writer, path, isolation_level=None, **options))
        return cls(path, connection, trips)

    async def close(self) -> None:
        await self._trips.alone(self._close)

    async def head(self, size: int) -> Head:
        """The size takes a pass over all records, so one that is known is given back."""
        (found,) = await self._run(_HEAD, [size])
        return Head(*found)

    async def read(self, keys: Sequence[str]) -> list[Row]:
        entries = [key.removeprefix(ENTRY) for key in keys if key.startswith(ENTRY)]
        return await self._rows(_READ, json.dumps(keys), json.dumps(entries))

    async def read_all(self) -> list[Row]:
        return await self._rows(f"{_ROWS} records")

    async def soonest(self, kinds: Sequence[str], limit: int) -> list[tuple[int, str, str]]:
        """The due time, key and kind of the records of these kinds whose timers ring first."""
        among = ",".join("?" * len(kinds))
        return await self._run(
            f"SELECT due, key, kind FROM records WHERE due IS NOT NULL AND kind IN ({among})"
            " ORDER BY due LIMIT ?",
            [*kinds, limit],
        )

    async def timers_of(self, kinds: Sequence[str]) -> list[tuple[str, str]]:
        """The key and kind of each record of these kinds that has a due time."""
        among = ",".join("?" * len(kinds))
        query = f"SELECT key, kind FROM records WHERE due IS NOT NULL AND kind IN ({among})"
        return await self._run(query, kinds)

    async def write(self, batch: Batch) -> None:
        """All of it or none of it."""
        if batch.values:
            batch.pad()
            await self._trips.shared(partial(self._execute, batch.statement, batch.values))

    async def first_posts(self) -> list[Queued]:
        """The oldest that waits for each channel."""
        found = await self._run(
            "SELECT min(id), nonce, message, channel, entry, edits, card FROM outbox"
            " LEFT JOIN journal ON sequence = entry GROUP BY channel ORDER BY 1"
        )
        return [Queued(row[0], row[1], row[2], Post(*row[3:])) for row in found]

    async def drop_post(self, queued: Queued) -> None:
        """After a restore, its id may be another post's."""
        await self._run("DELETE FROM outbox WHERE id = ? AND nonce = ?", queued[:2])

    async def clear_files(self, now: int) -> None:
        """Those whose leases are over, unless something names them."""
        if await self._run("SELECT id FROM file_leases WHERE until < ? LIMIT 1", [now]):
            await self._run(files.CLEAR, [now])
            await self._run(files.RENEW, [now + files.GRACE, now])

    async def size_of_files(self, besides: str) -> int:
        query = "SELECT total(length(data)) FROM files WHERE id != ?"
        return int((await self._run(query, [besides]))[0][0])

    async def keep_file(self, file_id: str, data: bytes, now: int) -> None:
        await self._run("REPLACE INTO file_leases VALUES (?, ?)", [file_id, now + files.GRACE])
        await self._run("INSERT OR IGNORE INTO files VALUES (?, ?)", [file_id, data])

    async def file(self, file_id: str) -> bytes | None:
        found = await self._run("SELECT data FROM files WHERE id = ?", [file_id])
        return next((data for (data,) in found), None)

    async def select(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return await self._run(sql, values)

    async def _rows(self, sql: str, *values: str) -> list[Row]:
        ((found,),) = await self._run(sql, values)
        return [Row(*row) for row in orjson.loads(found)]

    async def _run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return await self._trips.alone(partial(self._execute, sql, values))

    def _execute(self, sql: str, values: Sequence[object]) -> list[Any]:
        try:
            with self._in_use:
                return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise explained(self._path, error) from error

    def _close(self) -> None:
        with self._in_use:
            self._connection.close()
