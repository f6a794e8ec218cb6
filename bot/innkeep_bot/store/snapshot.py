"""A small save, read in one trip to a thread."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from innkeep_rules.kernel import Row, State

SMALL = 32 * 2**10
"""In characters of JSON."""


class Snapshot:
    """It stays true of every key that is not loaded, since only loaded keys are written."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = defaultdict[str, list[Row]](list)
        for row in rows:
            self._rows[row.key].append(row)

    def read(self, keys: Iterable[str]) -> list[Row]:
        return [row for key in keys for row in self._rows.get(key, ())]

    def timers(self, state: State, kinds: Sequence[str]) -> list[tuple[int, str, str]]:
        """Due time, key and kind, the soonest first."""
        rows = self.read(self._rows.keys() - state.rows.keys())
        rows += [row for loaded in state.rows.values() for row in loaded.values()]
        return sorted((r.due, r.key, r.kind) for r in rows if r.due is not None and r.kind in kinds)
