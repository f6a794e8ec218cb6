"""What each decision leaves behind, for undo and for `Why?`."""

from typing import Any

from .state import Record

Before = tuple[str, str, str | None, int, bool]
"""A row's key, kind, body and revision before a decision, and whether the decision deleted it."""


class Entry(Record):
    """Read like any record, under `entry_key`. One that has been compacted away is blank."""

    server_wide = True

    user: int = 0
    scene: str = ""
    at: int = 0
    behind: int = 0
    """How far that game time was behind the wall clock."""
    intent: tuple[str, Any] = ("", None)
    faces: tuple[int, ...] = ()
    events: tuple[tuple[str, Any], ...] = ()
    before: tuple[Before, ...] = ()


def entry_key(sequence: int) -> str:
    return f"j{sequence}"
