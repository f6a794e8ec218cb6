"""Copies of one save. All of this waits for the disk, so the bot calls it in a thread."""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from . import disk, saves
from .errors import Damaged, StoreError, about

FOLDER = "backups"
ERASED = "erased.json"
"""Among a server's backups, and written at each erasure."""
SCHEDULED_KEPT = 7
"""Limit on backups: scheduled backups that are kept of a server."""
OTHERS_KEPT = 3
"""Limit on backups: backups that are kept of each other kind."""
SPARE = 32 * 2**20
"""Limit on backups: the room that a backup must leave free on the disk, in bytes.

So that a backup is never what stops play.
"""
DAY = 86_400
LONGEST_KEPT = 30 * DAY
"""Limit on backups: how long any but the newest is kept, in seconds.

So that what a member has erased leaves the backups too. The newest one stays regardless.
"""

Reason = Literal["scheduled", "manual", "restore", "migration", "edit", "damaged"]
_NAME = re.compile(r"(\d{8}T\d{6}Z)-([a-z]+)-(\d+)\.sqlite")


class Backup(NamedTuple):
    path: Path
    at: int
    why: str
    sequence: int
    """The latest journal entry in it."""

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def size(self) -> int:
        return self.path.stat().st_size


def folder_of(save: Path) -> Path:
    return save.parent / FOLDER / save.stem


def listed(save: Path) -> list[Backup]:
    """Newest first. Journal numbers give the order, since a clock can be set back."""
    found = [
        Backup(path, int(datetime.fromisoformat(name[1]).timestamp()), name[2], int(name[3]))
        for path in folder_of(save).glob("*.sqlite")
        if (name := _NAME.fullmatch(path.name))
    ]
    return sorted(found, key=lambda backup: (backup.sequence, backup.at), reverse=True)


def snapshot(save: Path, target: Path) -> None:
    """One moment of it, whatever is written meanwhile, with no trace of what was deleted."""
    with saves.reading(save) as source:
        source.execute("VACUUM INTO ?", [str(target.absolute())])


def take(save: Path, why: Reason, now: int) -> Backup:
    """A damaged save gives none, so it never pushes a good one out."""
    with saves.scratch(save) as folder:
        if shutil.disk_usage(folder).free < saves.size_of(save) + SPARE:
            raise StoreError(f"{save.name}: the disk has no room for a backup")
        snapshot(save, draft := folder / save.name)
        with saves.reading(draft) as copy:
            if (found := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise Damaged(f"{save.name}: {found}")
            sequence, _ = saves.latest_entry(copy)
        backup = _placed(save, why, now, sequence)
        disk.put_in_place(draft, backup.path)
        _rotate(save, backup)
    return backup


def set_aside(save: Path, now: int) -> Backup:
    """Move a save that SQLite cannot copy, as it is and with its log, among its backups."""
    backup = _placed(save, "damaged", now, 0)
    if (log := saves.log_of(save)).exists():
        log.replace(saves.log_of(backup.path))
    save.replace(backup.path)
    _rotate(save, backup)
    return backup


def has_changed(save: Path) -> bool:
    """Since its newest backup. One that nobody has played has nothing to lose."""
    with saves.reading(save) as live:
        return saves.latest_entry(live)[0] != next((each.sequence for each in listed(save)), 0)


def predates_an_erasure(backup: Backup) -> bool:
    with about(backup.path), suppress(FileNotFoundError):
        return backup.path.with_name(ERASED).stat().st_mtime > backup.path.stat().st_mtime
    return False


def expire(save: Path, age: Callable[[int], int]) -> None:
    with about(save):
        for backup in listed(save)[1:]:
            if age(backup.at) > LONGEST_KEPT:
                _delete(backup)


def _placed(save: Path, why: Reason, now: int, sequence: int) -> Backup:
    disk.make_folder(folder_of(save))
    name = f"{datetime.fromtimestamp(now, UTC):%Y%m%dT%H%M%SZ}-{why}-{sequence}.sqlite"
    return Backup(folder_of(save) / name, now, why, sequence)


def _rotate(save: Path, new: Backup) -> None:
    """Each reason has its own count, so that no run of manual ones pushes out last week's."""
    others = [each for each in listed(save) if each.why == new.why and each.path != new.path]
    if new.why == "scheduled":
        surplus = others[SCHEDULED_KEPT - 1 :]
    else:
        # Whoever tries one restore or edit after another must be able to get back to the start.
        first_today = [each for each in others if abs(new.at - each.at) < DAY][-1:]
        by_worth = first_today + [each for each in others if each not in first_today]
        surplus = by_worth[OTHERS_KEPT - 1 :]
    for backup in surplus:
        _delete(backup)


def _delete(backup: Backup) -> None:
    saves.remove_log(backup.path)
    backup.path.unlink(missing_ok=True)
