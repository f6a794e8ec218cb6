"""Seating an uploaded save's tables in this server's channels, and in no other's."""

import re
import sqlite3
from collections.abc import Mapping

from innkeep_rules.systems.scenes import channel_of, scene_key

_SCENE = re.compile("s([1-9][0-9]{14,})")
"""Wherever it stands, as in the key of a stash or a trade. No channel has a shorter id."""
_HOLDERS = {
    "records": ("key", "body"),
    "journal": ("body",),
    "ledger": ("scene", "account"),
    "accounts": ("account",),
}
_CLOSED = "closed"


def tables_in(save: sqlite3.Connection) -> list[int]:
    """The channels in which its game was played, the latest first."""
    query = """
        SELECT key FROM records WHERE key GLOB 's[1-9]*' GROUP BY key ORDER BY max(revision) DESC
    """
    return [channel for (key,) in save.execute(query) if (channel := channel_of(key))]


def move(save: sqlite3.Connection, places: Mapping[int, int]) -> list[str]:
    """A channel with no place becomes a scene without one. Returns those that have a fight."""
    closed: dict[str, str] = {}
    kept = {str(old): scene_key(new) for old, new in places.items()}
    base = save.execute("SELECT max(sequence) FROM journal").fetchone()[0]

    def scene(found: re.Match[str]) -> str:
        old = found[1]
        return kept.get(old) or closed.setdefault(old, f"{_CLOSED}{base}.{len(closed)}")

    save.create_function("moved", 1, lambda text: _SCENE.sub(scene, text))
    for table, columns in _HOLDERS.items():
        for each in columns:
            moved = f"moved({each})"
            save.execute(f"UPDATE OR REPLACE {table} SET {each} = {moved} WHERE {each} != {moved}")
    fights = "SELECT key FROM records WHERE kind = 'Fight' AND key GLOB ?"
    return [key for (key,) in save.execute(fights, [f"{_CLOSED}*"])]
