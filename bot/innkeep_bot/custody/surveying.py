"""What a save holds, in figures that a member can decide by."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from innkeep_bot.store import StoreError, saves
from innkeep_rules.kernel import SERVER, Staff
from innkeep_rules.systems.library import Library

from . import moving, rows

_COUNTS = """
SELECT (SELECT count(*) FROM notes), count(*) FILTER (WHERE kind = 'Fight'),
    count(*) FILTER (WHERE kind = 'SavedMap') FROM records
"""
_PLAYED = """
SELECT at + coalesce(json_extract(body, '$.behind'), 0) FROM journal ORDER BY sequence DESC LIMIT 1
"""
_CHARACTERS = "SELECT name, owner FROM accounts WHERE owner IS NOT NULL ORDER BY name"


class Survey(NamedTuple):
    latest: tuple[int, int]
    """The number and game time of its latest entry."""
    played: int
    """On the wall clock."""
    characters: list[tuple[str, int]]
    """Each one's name and player."""
    notes: int
    fights: int
    maps: int
    packs: int
    tables: list[int]
    staff: Staff


def survey(path: Path) -> Survey:
    with saves.reading(path) as save:
        notes, fights, maps = save.execute(_COUNTS).fetchone()
        return Survey(
            latest=saves.latest_entry(save),
            played=(save.execute(_PLAYED).fetchone() or [0])[0],
            characters=save.execute(_CHARACTERS).fetchall(),
            notes=notes,
            fights=fights,
            maps=maps,
            packs=len(rows.read(save, Library, SERVER).packs),
            tables=moving.tables_in(save),
            staff=rows.read(save, Staff, SERVER),
        )


class Loss(NamedTuple):
    present: Survey
    actions: int
    """Members' actions that the other save does not have."""
    is_same_game: bool


def loss_from(path: Path, other: Survey) -> Loss | None:
    """What putting another save in the place of this one loses. None if this cannot be read."""
    try:
        with saves.reading(path) as save:
            shared = "SELECT 1 FROM journal WHERE sequence = ? AND at = ?"
            is_same_game = bool(save.execute(shared, other.latest).fetchone())
            actions = _actions_after(save, other.latest[0] if is_same_game else 0)
        return Loss(survey(path), actions, is_same_game)
    except (StoreError, ValueError):
        return None


def _actions_after(save: sqlite3.Connection, sequence: int) -> int:
    query = "SELECT count(*) FROM journal WHERE sequence > ? AND json_extract(body, '$.user')"
    count: int = save.execute(query, [sequence]).fetchone()[0]
    return count
