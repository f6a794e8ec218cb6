"""A server's records, as far as they are loaded."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, cast

from .model import Model


class Record(Model):
    """One slice of state, stored under a key such as a creature's or a scene's id.

    Every field has a default: a slice that was never written reads as `blank`.
    """

    blank: ClassVar[Self]
    noun: ClassVar[str] = "state"
    """What to call this slice in a message."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls.blank = cls()  # type: ignore[assignment]

    def due(self) -> int | None:
        """The game time at which this record next needs attention."""
        return None

    def links(self) -> Iterable[str]:
        """Keys that are worth loading along with this record."""
        return ()


R = TypeVar("R", bound=Record)


class Row(NamedTuple):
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


class State:
    """Committed records by key. A key is loaded whole or not at all."""

    def __init__(self, kinds: Mapping[str, type[Record]], sequence: int = 0, time: int = 0) -> None:
        self.kinds = kinds
        self.sequence = sequence
        """The number of the latest journal entry."""
        self.time = time
        """The game time of that entry."""
        self.records: dict[str, dict[type[Record], Record]] = {}
        self.rows: dict[str, dict[str, Row]] = {}
        self.derived: dict[str, Any] = {}
        """A system's cached calculations for a key, dropped along with it."""

    def load(self, keys: Iterable[str], rows: Iterable[Row]) -> list[str]:
        """Take in all the rows of `keys`, and return the unloaded keys that they link to."""
        parsed = [
            (row, self.kinds[row.kind].model_validate_json(row.body))
            for row in rows
            if row.body and row.kind in self.kinds
        ]
        for key in keys:
            self.records[key], self.rows[key] = {}, {}
        for row, record in parsed:
            self.keep(row, record)
        linked = {key for _, record in parsed for key in record.links()}
        return sorted(linked.difference(self.records))

    def keep(self, row: Row, record: Record) -> None:
        self.records[row.key][type(record)] = record
        self.rows[row.key][row.kind] = row

    def get(self, kind: type[R], key: str) -> R:
        if key not in self.records:
            raise Missing(key)
        return cast("R", self.records[key].get(kind, kind.blank))

    def row(self, kind: str, key: str) -> Row:
        if key not in self.rows:
            raise Missing(key)
        return self.rows[key].get(kind) or Row(key, kind)

    def forget(self, key: str) -> None:
        del self.records[key], self.rows[key]
        self.derived.pop(key, None)
