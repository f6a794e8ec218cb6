"""Remembering who was erased without keeping their ids, so that no restore brings them back.

A save has the marks of the erasures that it has been through. They are also kept beside its
backups, for when the save itself is lost.
"""

import hashlib
import sqlite3
from contextlib import suppress
from pathlib import Path

from innkeep_bot.store import StoreError, backups, disk, saves
from innkeep_rules.systems.custody import FORGOTTEN, Forgotten

from . import rows
from .digits import long_numbers

_EVERYTHING = """
SELECT key || body FROM records UNION ALL SELECT body FROM journal
UNION ALL SELECT DISTINCT printf('%s %s', user, owner) FROM ledger
"""


def mark_of(path: Path, user: int) -> str:
    """It differs from server to server, and each erases for itself."""
    return hashlib.sha256(f"{path.stem} {user}".encode()).hexdigest()[:32]


def known(path: Path) -> Forgotten:
    marks: dict[str, int] = {}
    with suppress(StoreError):  # Either copy will do.
        marks = (disk.read_json(_beside(path), Forgotten) or Forgotten.blank).marks
    with suppress(StoreError, ValueError), saves.reading(path) as save:
        marks = merged(rows.read(save, Forgotten, FORGOTTEN).marks, marks)
    return Forgotten(marks=marks)


def merged(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return {mark: max(one.get(mark, 0), other.get(mark, 0)) for mark in one | other}


def keep(path: Path, forgotten: Forgotten) -> None:
    disk.make_folder(_beside(path).parent)
    disk.write_json(_beside(path), forgotten)


def outstanding(path: Path, forgotten: Forgotten, other: sqlite3.Connection) -> set[int]:
    """Those in another save whom the one at `path` has erased since."""
    done = rows.read(other, Forgotten, FORGOTTEN).marks
    if not (due := {mark for mark, at in forgotten.marks.items() if at > done.get(mark, 0)}):
        return set()
    found = {each for (text,) in other.execute(_EVERYTHING) for each in long_numbers(text)}
    ids = (int(each) for each in found if len(each) <= 19)
    return {each for each in ids if mark_of(path, each) in due}


def _beside(path: Path) -> Path:
    return backups.folder_of(path) / backups.ERASED
