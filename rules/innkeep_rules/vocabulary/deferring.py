"""Parts of an entry that are built when they are used. Most of a large pack never is."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, SerializerFunctionWrapHandler, WrapSerializer
from pydantic_core import from_json


class Deferred(Mapping[str, Any]):
    """Stands in for a dict in a field. `text` is the JSON of the whole entry, which is valid."""

    __slots__ = ("_field", "_kind", "_text")

    def __init__(self, kind: type[BaseModel], text: bytes, field: str) -> None:
        self._kind, self._text, self._field = kind, text, field

    @property
    def table(self) -> dict[str, Any]:
        table: dict[str, Any] = getattr(_built(self._kind, self._text), self._field)
        return table

    def __getitem__(self, key: str) -> Any:
        return self.table[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.table)

    def __len__(self) -> int:
        return len(self.table)

    def __bool__(self) -> bool:
        """An empty table is not deferred."""
        return True

    def __or__(self, other: Mapping[str, Any]) -> dict[str, Any]:
        return {**self, **other}

    def __ror__(self, other: Mapping[str, Any]) -> dict[str, Any]:
        return {**other, **self}


@lru_cache(maxsize=512)
def _built(kind: type[BaseModel], text: bytes) -> BaseModel:
    return kind.model_validate(from_json(text))


def _saved(table: Mapping[str, Any], save: SerializerFunctionWrapHandler) -> Any:
    return save(table.table if type(table) is Deferred else table)


DEFERRABLE = WrapSerializer(_saved)
