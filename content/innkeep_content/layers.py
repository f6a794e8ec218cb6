"""Packs laid over one another. A change costs what it touches, whatever else is there."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from innkeep_rules.kernel import Catalogue, Registry
from innkeep_rules.rulesets import DEFAULT, AnyRuleset

from .building import BuiltPack, build
from .likeness import Tables
from .packing import Packed, chained
from .reading import Pack, Place


class Changes(NamedTuple):
    """Entries, as `domain.id`."""

    adds: tuple[str, ...]
    replaces: tuple[str, ...]
    removes: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Layer:
    """Some packs over a ruleset's own. An entry takes the place of any lower one with its id."""

    registry: Registry
    catalogue: Catalogue
    tables: Tables
    """The catalogue's entries as they are written, with every `like` filled in."""
    base: BuiltPack
    packs: tuple[BuiltPack, ...] = ()
    """Lowest first."""

    @classmethod
    def empty(cls, registry: Registry) -> "Layer":
        names = registry.tables
        base = BuiltPack({name: {} for name in names}, {name: Packed() for name in names})
        return cls(registry, Catalogue(DEFAULT, base.entries), base.tables, base)

    @property
    def faults(self) -> list[str]:
        """Why entries were left out."""
        return [fault for pack in self.packs for fault in pack.faults]

    @property
    def files(self) -> dict[Place, str]:
        """Where each of its packs' entries is written."""
        return {place: file for pack in self.packs for place, file in pack.files.items()}

    @property
    def size(self) -> int:
        """The entries in its packs."""
        return sum(len(pack.files) for pack in self.packs)

    def under(self, pack: Pack) -> "Layer":
        built = build(pack, self.registry.domains, (self.base, *self.packs))
        return self.restacked((*self.packs, built))

    def restacked(self, packs: Sequence[BuiltPack]) -> "Layer":
        """With these packs, of which any that it keeps are in the same order as they were."""
        if tuple(packs) == self.packs:
            return self
        stack = (self.base, *packs)
        domains = {name for each in set(packs) ^ set(self.packs) for name in each.entries}
        entries: dict[str, dict[str, Any]] = {name: {} for name in domains}
        for pack in stack:
            for name in domains & pack.entries.keys():
                entries[name].update(pack.entries[name])
        tables = {name: chained(name, (each.tables for each in stack)) for name in domains}
        catalogue = self.catalogue.with_tables(entries)
        return Layer(self.registry, catalogue, {**self.tables, **tables}, self.base, tuple(packs))

    def as_base(
        self, ruleset: AnyRuleset, registry: Registry, kept: Container[Place] | None = None
    ) -> "Layer":
        """Its entries, or those that are `kept`, as a ruleset's own."""
        entries: dict[str, dict[str, Any]] = {name: {} for name in self.tables}
        tables = {name: Packed() for name in self.tables}
        for pack in (self.base, *self.packs):
            for name, table in pack.entries.items():
                for key in table if kept is None else (k for k in table if (name, k) in kept):
                    entries[name][key] = table[key]
                    tables[name].texts[key] = pack.tables[name].texts[key]
        return Layer(registry, Catalogue(ruleset, entries), tables, BuiltPack(entries, tables))

    def changes_since(self, earlier: "Layer") -> Changes:
        adds, replaces, removes = list[str](), list[str](), list[str]()
        order = list(self.tables)
        for domain, key in sorted(self.touched(earlier), key=lambda place: order.index(place[0])):
            old, new = (each.catalogue.entries[domain].get(key) for each in (earlier, self))
            if old is not new and old != new:
                (replaces if old and new else adds if new else removes).append(f"{domain}.{key}")
        return Changes(tuple(adds), tuple(replaces), tuple(removes))

    def touched(self, earlier: "Layer") -> dict[Place, str]:
        """The `files` of the packs that only one of the two has."""
        both = set(self.packs) & set(earlier.packs)
        packs = (pack for pack in (*earlier.packs, *self.packs) if pack not in both)
        return {place: file for pack in packs for place, file in pack.files.items()}
