"""What can go wrong with a server's file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PRIMARY_CODE = 0xFF


class StoreError(Exception):
    """A server's file cannot be read or written. Nothing in it has changed."""


class AlreadyDone(StoreError):
    """The journal already holds this interaction."""


class Damaged(StoreError):
    """Trying again will not help, and restoring a backup will."""


class NewerFormat(StoreError):
    """Only a later version of Innkeep can use it."""


def explained(path: Path, error: Exception) -> StoreError:
    if "journal.once" in str(error):
        return AlreadyDone(path.name)
    damaged = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE in _DAMAGE
    return (Damaged if damaged else StoreError)(f"{path.name}: {error}")


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Faults of SQLite and of the disk leave as a StoreError that names the file."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise explained(path, error) from error
