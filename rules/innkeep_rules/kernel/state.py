"""A server's records, as far as they are loaded."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self, TypeVar

from .values import Bundle, ByKeyword, Value


class _WithABlank(ByKeyword):
    def __init__(self, *definition: Any) -> None:
        super().__init__(*definition)
        self.blank = self()


class Record(Value, metaclass=_WithABlank):
    """One slice of state, stored under a key such as a creature's or a scene's id.

    Every field has a default: a slice that was never written reads as `blank`.
    """

    blank: ClassVar[Self]
    noun: ClassVar[str] = "state"
    """What to call this slice in a message."""
    rewinds: ClassVar[bool] = True
    """False for a slice that is about the players and not the story, which undo leaves alone."""
    restless: ClassVar[bool] = False
    """True for a slice that changes at every blow, and that nothing `steady` may read."""
    confidential: ClassVar[bool] = False
    """True for a slice that holds a GM's secret, so a player's export leaves it out."""
    server_wide: ClassVar[bool] = False
    """True for a slice that is the server's, and stays when a change of ruleset shelves a game."""

    def due(self) -> int | None:
        """The game time at which this record next needs attention."""
        return None

    def links(self) -> Iterable[str]:
        """Keys that are worth loading along with this record."""
        return ()


R = TypeVar("R", bound=Record)


class Row(Bundle):
    """A record as it is stored. A row with no body is absent."""

    key: str
    kind: str
    body: str | None = None
    revision: int = 0
    """The journal entry that last wrote it."""
    due: int | None = None


class Missing(Exception):
    """A key is not loaded. The shell loads it and decides again."""

    def __init__(self, key: str) -> None:
        self.key = key


class Slices:
    """The records under one key, with what has been worked out from them."""

    __slots__ = ("derived", "kept", "kinds", "records", "steady")

    records: dict[type[Record], Any]
    derived: dict[object, Any]
    """It lasts until any record changes."""
    steady: dict[object, Any]
    """It lasts until one that is not restless does."""
    kept: dict[object, Any]
    """For a cache that tells for itself when it is stale."""
    kinds: set[type[Record]]
    """All that it has held since it was loaded. Every draft adds to the one set."""

    def __init__(self, earlier: "Slices | None" = None) -> None:
        if earlier is None:
            self.records, self.derived, self.steady = {}, {}, {}
            self.kept, self.kinds = {}, set()
        else:
            self.records = earlier.records.copy()
            self.derived, self.steady = earlier.derived, earlier.steady
            self.kept, self.kinds = earlier.kept, earlier.kinds

    def __getitem__(self, kind: type[R]) -> R:
        return self.records.setdefault(kind, kind.blank)  # type: ignore[no-any-return]

    def replace(self, record: Record) -> None:
        kind = type(record)
        self.records[kind] = record
        self.kinds.add(kind)
        self.derived = {}
        if not record.restless:
            self.steady = {}


class Loaded(dict[str, Slices]):
    def __missing__(self, key: str) -> Slices:
        raise Missing(key)


class State:
    """Committed records by key. A key is loaded whole or not at all."""

    def __init__(self, kinds: Mapping[str, type[Record]], sequence: int = 0, time: int = 0) -> None:
        self.kinds = kinds
        self.sequence = sequence
        """The number of the latest journal entry."""
        self.time = time
        """The game time of that entry."""
        self.records = Loaded()
        self.rows: dict[str, dict[str, Row]] = {}

    def load(self, keys: Iterable[str], rows: Iterable[Row]) -> list[str]:
        """Take in all the rows of `keys`, and return the unloaded keys that they link to."""
        return self.take_in(keys, self.parsed(rows))

    def parsed(self, rows: Iterable[Row]) -> list[tuple[Row, Record]]:
        """The slow half of `load`, which changes nothing."""
        known = [row for row in rows if row.body and row.kind in self.kinds]
        # Copies of a monster are stored apart, and share their records again here.
        records = {
            (kind, body): self.kinds[kind].from_stored(body or "")
            for kind, body in {(row.kind, row.body) for row in known}
        }
        return [(row, records[row.kind, row.body]) for row in known]

    def take_in(self, keys: Iterable[str], parsed: list[tuple[Row, Record]]) -> list[str]:
        for key in keys:
            self.records[key], self.rows[key] = Slices(), {}
        for row, record in parsed:
            self.records[row.key].replace(record)
            self.rows[row.key][row.kind] = row
        linked = {key for _, record in parsed for key in record.links()}
        return sorted(key for key in linked if key not in self.records)

    def get(self, kind: type[R], key: str) -> R:
        return self.records[key][kind]

    def row(self, kind: str, key: str) -> Row:
        if key not in self.rows:
            raise Missing(key)
        return self.rows[key].get(kind) or Row(key, kind)

    def forget_derived(self) -> list[object]:
        """For when the catalogue changes, since what is worked out from records rests on it.

        It returns what it dropped, which is slow to free.
        """
        dropped: list[object] = []
        for slices in self.records.values():
            for cache in (slices.derived, slices.steady, slices.kept):
                dropped += cache.values()
                cache.clear()
        return dropped

    def forget(self, key: str) -> None:
        del self.records[key], self.rows[key]
