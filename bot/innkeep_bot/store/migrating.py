"""Opening a save to write it, and bringing it up to this version's schema by numbered scripts."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from . import backups, saves
from .errors import Damaged, NewerFormat

_SCRIPTS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
FORMAT = len(_SCRIPTS)

_SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON; -- on macOS, a plain sync stops at the cache of the drive
PRAGMA wal_autocheckpoint = 400; -- a log that is reused syncs faster than one that is growing
PRAGMA journal_size_limit = 4194304; -- or it stays as large as the largest upload or restore
PRAGMA cache_size = -64; -- KiB. Hundreds of files are open, and what is hot is cached above them
PRAGMA temp_store = MEMORY; -- the data folder may be the only one that can be written
"""


class Writer(sqlite3.Connection):
    """A connection to a save of today's format. It opens in one trip to a thread."""

    def __init__(self, database: str | Path, **options: Any) -> None:
        path = Path(database)
        if saves.log_of(path).exists():  # Refusing it any later would fold the log into it.
            with saves.reading(path) as save:
                format_of(save, path)
        elif not path.exists():
            _refuse_if_lost(path)
        super().__init__(path, **options)
        try:
            if not (version := format_of(self, path)):
                _refuse_if_lost(path)
            elif version < FORMAT:
                backups.take(path, "migration", int(time.time()))
            self.executescript(_SETTINGS)
            if version < FORMAT:
                migrate(self)
        except BaseException:
            self.close()
            raise


def format_of(save: sqlite3.Connection, path: Path) -> int:
    """Raises NewerFormat for one that this version does not know."""
    version: int = save.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise NewerFormat(f"{path.name}: it was written by a newer Innkeep (format {version})")
    return version


def migrate(save: sqlite3.Connection, up_to: int | None = None) -> None:
    """Each script runs in a transaction of its own, which also records its number."""
    (version,) = save.execute("PRAGMA user_version").fetchone()
    for number, path in enumerate(_SCRIPTS[version:up_to], start=version + 1):
        script = path.read_text(encoding="utf-8")
        save.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")


def _refuse_if_lost(path: Path) -> None:
    """To SQLite a missing or emptied file is a new one, but a new server has no backups."""
    if backups.listed(path):
        raise Damaged(f"{path.name}: it is missing or empty, though it has backups")
