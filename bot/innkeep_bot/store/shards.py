"""Which servers a process or a folder has."""

from collections.abc import Iterable
from math import lcm
from typing import NamedTuple, Self


def shard_of(server_id: int, count: int) -> int:
    return (server_id >> 22) % count


class Shards(NamedTuple):
    of_all: int
    ids: tuple[int, ...]

    @classmethod
    def of(cls, count: int | None, ids: Iterable[int] | None) -> Self:
        """All the shards of any count are the same servers, and so the same value."""
        own = None if ids is None else tuple(sorted(set(ids)))
        return cls(1, (0,)) if not count or own is None or len(own) == count else cls(count, own)

    def __str__(self) -> str:
        if self == ALL:
            return "all shards"
        noun = "shard" if len(self.ids) == 1 else "shards"
        return f"{noun} {','.join(map(str, self.ids))} of {self.of_all}" if self.ids else "no shard"

    def has(self, server_id: int) -> bool:
        return shard_of(server_id, self.of_all) in self.ids

    def overlaps(self, other: "Shards") -> bool:
        count = lcm(self.of_all, other.of_all)
        return bool(self._among(count) & other._among(count))

    def within(self, *others: "Shards") -> bool:
        count = lcm(self.of_all, *(other.of_all for other in others))
        return not self._among(count).difference(*(other._among(count) for other in others))

    def _among(self, count: int) -> set[int]:
        """The same servers, as shards of a multiple of this count."""
        return {shard for own in self.ids for shard in range(own, count, self.of_all)}


ALL = Shards.of(None, None)
