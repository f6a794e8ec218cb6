"""Bringing a file up to this version's schema, by numbered scripts."""

from functools import cache
from pathlib import Path

import aiosqlite

_SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA wal_autocheckpoint = 400; -- a log that is reused syncs faster than one that is growing
PRAGMA cache_size = -256; -- KiB. Hundreds of files are open, and what is hot is cached above them
"""


class StoreError(Exception):
    """A server's file cannot be read or written. Nothing in it has changed."""


@cache
def _scripts() -> list[str]:
    folder = Path(__file__).parent / "migrations"
    return [path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.sql"))]


async def migrate(connection: aiosqlite.Connection) -> None:
    """Each script runs in a transaction of its own, which also records its number."""
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(_scripts()):
        raise StoreError(f"it was written by a newer Innkeep (format {version})")
    await connection.executescript(_SETTINGS)
    for number, script in enumerate(_scripts()[version:], start=version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
