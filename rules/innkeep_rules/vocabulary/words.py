"""The words that a condition, a cost or an op can name."""

from collections.abc import Collection, Iterator
from functools import cached_property

from pydantic import BaseModel

from innkeep_rules.kernel import Catalogue, per_catalogue, slug

from .nouns import Effect
from .parts import parts_of
from .terms import DAMAGE_TYPES, STATES, TAGS

_FIXED = frozenset(
    {
        *TAGS,
        *STATES,
        *("again", "slots", "pact-slot", "mana", "endurance"),
        *(f"slot-{level}" for level in range(1, 10)),
        *(f"hit-d{size}" for size in (6, 8, 10, 12)),
        *(f"immune-{kind}" for kind in DAMAGE_TYPES),
    }
)
_COINING = ("powers", "pools", "traits", "tags", "choices", "counts_as")


class Words(Collection[str]):
    """Those that an entry can use. It looks at other entries last, and at as few as it can."""

    def __init__(self, catalogue: Catalogue, entry: BaseModel) -> None:
        self._catalogue, self._entry = catalogue, entry

    def __contains__(self, word: object) -> bool:
        return (
            word in _FIXED
            or any(word in table for table in self._catalogue.entries.values())
            or word in self._own
            or _gathering(self._catalogue).finds(word)
        )

    def __iter__(self) -> Iterator[str]:
        return iter(_all(self._catalogue))

    def __len__(self) -> int:
        return len(_all(self._catalogue))

    @cached_property
    def _own(self) -> set[str]:
        return coined_by(self._entry)


def coined_by(entry: BaseModel) -> set[str]:
    """The ids and tags inside an entry, which any other can name."""
    words: set[str] = set()
    for fields in map(vars, parts_of(entry)):
        for field in fields.keys() & _COINING:
            words.update(fields[field])
        if isinstance(own := fields.get("apply") or fields.get("inside"), Effect):
            words.add(slug(own.name))
    return words


class _Gathering:
    def __init__(self, catalogue: Catalogue) -> None:
        effects, tables = catalogue.entries["effects"], catalogue.entries.values()
        self.words = {f"{verb}-{key}" for verb in ("immune", "against") for key in effects}
        self._entries = [entry for table in sorted(tables, key=len) for entry in table.values()]
        self._read = 0

    def finds(self, word: object) -> bool:
        while (place := self._read) < len(self._entries) and word not in self.words:
            self.words.update(coined_by(self._entries[place]))
            self._read = place + 1
        return word in self.words


_gathering = per_catalogue(_Gathering)


@per_catalogue
def _all(catalogue: Catalogue) -> frozenset[str]:
    (gathering := _gathering(catalogue)).finds(None)
    return _FIXED.union(gathering.words, *catalogue.entries.values())
