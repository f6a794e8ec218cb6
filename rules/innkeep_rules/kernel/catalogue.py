"""The content in play: every domain's entries by id."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from innkeep_rules.rulesets import Ruleset

from .model import Model
from .names import Names

T = TypeVar("T", bound=Model)


@dataclass(frozen=True, eq=False)
class Domain(Generic[T]):
    """A kind of content, such as spells. `name` is its table in a content file."""

    name: str
    entry: type[T]
    faults: Callable[[T, "Catalogue"], Iterable[str]] = lambda _entry, _catalogue: ()
    """What is wrong with an entry that only the rest of the catalogue shows, as `field: fault`."""


@dataclass(frozen=True, eq=False)
class Catalogue:
    ruleset: Ruleset[Any, Any, Any]
    entries: Mapping[str, Mapping[str, Any]]
    _names: dict[str, Names[str]] = field(default_factory=dict)

    def __getitem__(self, domain: Domain[T]) -> Mapping[str, T]:
        return self.entries[domain.name]

    def names(self, domain: Domain[T]) -> Mapping[str, str]:
        """Each entry's id by its name."""
        if domain.name not in self._names:
            entries = self.entries[domain.name].items()
            self._names[domain.name] = Names(sorted((entry.name, key) for key, entry in entries))
        return self._names[domain.name]
