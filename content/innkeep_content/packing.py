"""Entries as they are written. They are seldom read again, so each is kept as JSON."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

T = TypeVar("T")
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

    def __init__(self, texts: Iterable[tuple[str, bytes]] = ()) -> None:
        self.texts = dict(texts)

    def __getitem__(self, key: str) -> Table:
        table: Table = from_json(self.texts[key])
        return table

    def __setitem__(self, key: str, table: Table) -> None:
        self.texts[key] = to_json(table)

    def __contains__(self, key: object) -> bool:
        return key in self.texts

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)


def chained(domain: str, packs: Iterable[Mapping[str, Mapping[str, T]]]) -> Mapping[str, T]:
    """One domain of several packs, lowest first, without a copy."""
    tables: list[Any] = [each[domain] for each in packs if domain in each]
    return ChainMap(*reversed(tables))
