"""The content in play: every domain's entries by id."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial, wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar
from weakref import ref

from innkeep_rules.rulesets import AnyRuleset

from .haste import take_time
from .model import Model
from .names import Names

T = TypeVar("T", bound=Model)
P = ParamSpec("P")
V = TypeVar("V")

_MANY_ENTRIES = 2500
"""In one domain. Looking through more is slow work."""


@dataclass(frozen=True, eq=False)
class Domain(Generic[T]):
    """A kind of content, such as spells. `name` is its table in a content file."""

    name: str
    entry: type[T]
    faults: Callable[[T, "Catalogue"], Iterable[str]] = lambda _entry, _catalogue: ()
    """What is wrong with an entry that only the rest of the catalogue shows, as `field: fault`."""
    foundation: bool = False
    """Whether other entries rest on it, so that checking them waits while it is faulty."""


@dataclass(frozen=True, eq=False)
class Catalogue:
    ruleset: AnyRuleset
    entries: Mapping[str, Mapping[str, Any]]
    _names: dict[str, Names[str]] = field(default_factory=dict)
    _memo: dict[object, Any] = field(default_factory=dict)

    def __getitem__(self, domain: Domain[T]) -> Mapping[str, T]:
        return self.entries[domain.name]

    def names(self, domain: Domain[T]) -> Mapping[str, str]:
        """Each entry's id by its name."""
        if domain.name not in self._names:
            _before_searching([self[domain]])
            entries = self.entries[domain.name].items()
            self._names[domain.name] = Names(sorted((entry.name, key) for key, entry in entries))
        return self._names[domain.name]

    def with_tables(self, tables: Mapping[str, Mapping[str, Any]]) -> "Catalogue":
        """With these domains replaced. It shares the others, and their indexes."""
        names = {name: index for name, index in self._names.copy().items() if name not in tables}
        return Catalogue(self.ruleset, {**self.entries, **tables}, names)

    def backed_by(self, retired: "Catalogue") -> "Catalogue":
        """With entries that no list shows, but that whoever holds their ids still finds."""
        tables = {n: _Backed(self.entries[n], old) for n, old in retired.entries.items() if old}
        return Catalogue(self.ruleset, {**self.entries, **tables}, self._names.copy())


class _Backed(dict[str, Any]):
    def __init__(self, listed: Mapping[str, Any], unlisted: Mapping[str, Any]) -> None:
        super().__init__(listed)
        earlier = listed._unlisted if isinstance(listed, _Backed) else ()
        self._unlisted: tuple[Mapping[str, Any], ...] = (*earlier, unlisted)

    def __missing__(self, key: str) -> Any:
        return next((table for table in self._unlisted if key in table), {})[key]

    def __contains__(self, key: object) -> bool:
        return super().__contains__(key) or any(key in table for table in self._unlisted)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401  This is `get`.


def per_catalogue(
    work_out: Callable[Concatenate[Catalogue, P], V],
) -> Callable[Concatenate[Catalogue, P], V]:
    """Like `lru_cache`, with a cache in each catalogue, which goes when the catalogue does."""

    def afresh(held: Any, /, *args: P.args, **kwargs: P.kwargs) -> V:
        _before_searching(held().entries.values())
        return work_out(held(), *args, **kwargs)

    @wraps(work_out)
    def remembered(catalogue: Catalogue, /, *args: P.args, **kwargs: P.kwargs) -> V:
        if work_out not in catalogue._memo:
            # A strong reference would make a cycle, which only a full collection frees.
            catalogue._memo[work_out] = lru_cache(maxsize=4096)(partial(afresh, ref(catalogue)))
        value: V = catalogue._memo[work_out](*args, **kwargs)
        return value

    return remembered


def _before_searching(tables: Iterable[Mapping[str, Any]]) -> None:
    if max(map(len, tables), default=0) > _MANY_ENTRIES:
        take_time()
