"""Decisions on their way to disk, as rows of the `writes` view."""

import asyncio
import json
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import astuple

from innkeep_rules.kernel import Outcome, State
from innkeep_rules.systems.ledger import book
from innkeep_rules.systems.library import Swap

RETENTION = 365 * 86_400
"""Limit on storage: the game time for which an action is kept, in seconds."""
COMPACT_EVERY = 256
COLUMNS = 6
ROWS_IN_A_STEP = 16


class Post(NamedTuple):
    """A message that nobody's interaction is waiting for."""

    channel: int
    entry: int
    edits: bool
    card: str


class Batch:
    """One transaction. Decisions made while the last one is being synced share the next."""

    def __init__(self) -> None:
        self.values: list[object] = []
        self.decisions = 0
        self.error: Exception | None = None
        self.over = asyncio.Event()

    @property
    def statement(self) -> str:
        return _insert(len(self.values) // COLUMNS)

    def add_decision(self, state: State, outcome: Outcome, once: str | None) -> None:
        """`state` is as it was before the outcome."""
        assert outcome.entry
        self.decisions += 1
        values = self.values
        values += ("entry", outcome.sequence, once, outcome.time, outcome.entry.body, None)
        for row in outcome.rows:
            values += ("record" if row.body else "deletion", *astuple(row))
        if booking := book(state, outcome):
            values += ("booking", *(json.dumps(part) for part in booking), None, None)
        if outcome.sequence % COMPACT_EVERY == 0:
            values += ("compaction", outcome.time - RETENTION, 2 * COMPACT_EVERY, None, None, None)

    def add_swap(self, swap: Swap) -> None:
        self.values += ("swap", swap.away, swap.back, json.dumps(swap.staying), None, None)

    def add_posts(self, posts: Iterable[Post]) -> None:
        for post in posts:
            self.values += ("post", *post, None)

    def add_message_ids(self, by_entry: dict[int, int]) -> None:
        for entry, message in by_entry.items():
            self.values += ("message", entry, message, None, None, None)

    def pad(self) -> None:
        """With rows that do nothing. A statement of each new length takes 300 µs and 56 KiB."""
        self.values += [""] * (-len(self.values) % (COLUMNS * ROWS_IN_A_STEP))

    async def stored(self) -> None:
        """Wait until it is on disk. Raises what kept it from getting there."""
        await self.over.wait()
        if self.error:
            raise self.error


@lru_cache(maxsize=256)
def _insert(rows: int) -> str:
    return "INSERT INTO writes VALUES " + ",".join(["(?,?,?,?,?,?)"] * rows)
