"""Entries as they are written. They are seldom read again, so each is kept as JSON."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic_core import from_json, to_json

Table = dict[str, Any]


def can_be_packed(table: Table) -> bool:
    """It cannot if it is nested about 200 deep."""
    try:
        from_json(to_json(table))
    except ValueError:
        return False
    return True


class Packed(Mapping[str, Table]):
    """Tables by id. Each reading gives a new copy."""

    def __init__(self, texts: Mapping[str, bytes] | None = None) -> None:
        self._texts = dict(texts or {})

    def __getitem__(self, key: str) -> Table:
        table: Table = from_json(self._texts[key])
        return table

    def __setitem__(self, key: str, table: Table) -> None:
        self._texts[key] = to_json(table)

    def __contains__(self, key: object) -> bool:
        return key in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def copy(self) -> "Packed":
        return Packed(self._texts)

    def only(self, keys: Iterable[str]) -> "Packed":
        return Packed({key: self._texts[key] for key in keys})
