"""What can go wrong with a server's file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PRIMARY_CODE = 0xFF


class StoreError(Exception):
    """A server's file cannot be read or written. Nothing in it has changed."""

    advice = (
        "Innkeep could not use this server's save, so nothing was changed. Try again in a while,"
        " and tell its host if this goes on."
    )
    """What its members are told."""


class AlreadyDone(StoreError):
    """The journal already holds this interaction."""


class Damaged(StoreError):
    """Trying again will not help, and restoring a backup will."""

    advice = (
        "This server's save is damaged, so nothing was changed. Someone with Manage Server can go"
        " back to a backup with /admin restore. Innkeep's host has the details."
    )


class NewerFormat(StoreError):
    """Only a later version of Innkeep can use it."""

    advice = (
        "This server's save is from a newer Innkeep, so nothing was changed. Ask its host to"
        " upgrade."
    )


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
