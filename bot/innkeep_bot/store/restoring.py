"""Putting another save in the place of a server's own. The caller keeps every writer away."""

import sqlite3
from contextlib import closing
from pathlib import Path

from innkeep_rules.kernel import SERVER, Clock, Entry

from . import backups, disk, saves
from .backups import Backup
from .errors import Damaged
from .migrating import format_of, migrate

UNKNOWN_ENTRIES = 1_000_000
"""More than a damaged file can have gained since its last backup."""


def restore(save: Path, source: Path, now: int, user: int = 0) -> Backup | None:
    """Returns the backup of what it replaced. A crash leaves no mixture of the two."""
    with saves.scratch(save) as folder:
        draft = folder / source.name
        backups.snapshot(source, draft)  # Without the remains of whoever was erased from it.
        with closing(sqlite3.connect(draft, isolation_level=None)) as new:
            format_of(new, source)
            migrate(new)
            if safety := _backed_up(save, now):
                _carry_on(new, safety.sequence, now, user)
                overwrite(save, new)
                return safety
            known = max((backup.sequence for backup in backups.listed(save)), default=0)
            _carry_on(new, known + UNKNOWN_ENTRIES, now, user)
        safety = backups.set_aside(save, now) if save.exists() else None
        saves.remove_log(save)
        disk.put_in_place(draft, save)
        return safety


def _backed_up(save: Path, now: int) -> Backup | None:
    """None if it is lost or damaged. Any other failure, such as a full disk, stops the restore."""
    if not save.exists():
        return None
    try:
        with saves.reading(save) as old:
            if not old.execute("PRAGMA user_version").fetchone()[0]:
                return None
        return backups.take(save, "restore", now)
    except Damaged:
        return None


def _carry_on(new: sqlite3.Connection, used: int, now: int, user: int) -> None:
    """Ids are made from journal numbers, so no number is used twice, or old buttons would match.

    Time goes on from where the save stopped, as after a pause, and its posts were sent long ago.
    """
    sequence, at = saves.latest_entry(new)
    sequence = max(sequence, used) + 1
    new.execute("DELETE FROM outbox")
    entry = Entry(user=user, at=at, behind=now - at, intent=("Restore", {})).as_stored()
    new.execute("INSERT INTO journal (sequence, at, body) VALUES (?, ?, ?)", [sequence, at, entry])
    query = "SELECT body FROM records WHERE key = ? AND kind = 'Clock'"
    (body,) = new.execute(query, [SERVER]).fetchone() or ["{}"]
    if at and Clock.from_stored(body).paused_at is None:
        row = [SERVER, Clock(behind=now - at).as_stored(), sequence]
        new.execute("REPLACE INTO records VALUES (?, 'Clock', ?, ?, NULL)", row)


def overwrite(save: Path, new: sqlite3.Connection) -> None:
    """In one transaction, which is safe for the log and for whoever is reading the file."""
    with closing(sqlite3.connect(save, isolation_level=None)) as old:
        old.execute("PRAGMA synchronous = FULL")
        page = "PRAGMA page_size"
        if (size := old.execute(page).fetchone()) != new.execute(page).fetchone():
            # A file that has a write-ahead log takes only pages of its own size.
            new.executescript(f"PRAGMA journal_mode = DELETE; {page} = {size[0]}; VACUUM")
        new.backup(old, progress=_give_up_if_locked)


def _give_up_if_locked(status: int, _remaining: int, _pages: int) -> None:
    """Python would go on trying for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("another program is writing it")
