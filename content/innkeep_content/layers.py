"""Packs laid over one another. Laying one costs what it holds, whatever lies beneath."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from pydantic import ValidationError

from innkeep_rules.kernel import Catalogue, Registry, fold, slimmed
from innkeep_rules.rulesets import DEFAULT, AnyRuleset
from innkeep_rules.vocabulary import AUDITS

from .faults import explained
from .likeness import Likeness, Tables, Unresolved
from .limits import LONGEST_ID, MOST_FAULTS
from .reading import Pack, Place

_FOUND_BY_NAME = ("spells", "monsters", "items", "tables")
_UNTYPABLE = re.compile(r"[\x00-\x1f]")


class Changes(NamedTuple):
    """Entries, as `domain.id`."""

    adds: list[str]
    replaces: list[str]
    removes: list[str]


@dataclass(frozen=True, eq=False)
class Layer:
    """A pack, with all that lies under it. Its catalogue leaves out any entry that is faulty."""

    registry: Registry
    catalogue: Catalogue
    tables: Tables
    """The catalogue's entries as they are written, with every `like` filled in."""
    below: "Layer | None" = None
    files: dict[Place, str] = field(default_factory=dict)
    """Where each of its own entries is written."""
    faults: list[str] = field(default_factory=list)
    all_read: bool = True

    @classmethod
    def empty(cls, registry: Registry) -> "Layer":
        nothing: Tables = {name: {} for name in registry.tables}
        return cls(registry, Catalogue(DEFAULT, nothing), nothing)

    def under(self, pack: Pack) -> "Layer":
        """The layer that a pack makes. Its entries take the place of those with the same ids."""
        tables = self.tables | {name: dict(self.tables[name]) for name in pack.tables}
        entries = {name: dict(self.catalogue.entries[name]) for name in pack.tables}
        likeness, faults = Likeness(pack.tables, self.tables), list(pack.faults)
        founded = True
        for (domain, key), file in pack.files.items():
            if len(faults) > MOST_FAULTS or likeness.room < 0:
                break
            model = self.registry.domains[domain].entry
            try:
                written = likeness.entry(domain, key)
                entries[domain][key] = slimmed(model.model_validate(written))
                tables[domain][key] = written
            except Unresolved as error:
                faults.append(f"{file}: {domain}.{key}: {error}")
            except ValidationError as error:
                sections = tables if file.lower().endswith(".toml") else ()
                found = explained(error, written, (domain, key), model, sections)
                faults += [f"{file}: {fault}" for fault in found]
                founded &= not self.registry.domains[domain].foundation
        catalogue = self.catalogue.with_tables(entries)
        all_read = pack.all_read and founded and likeness.room >= 0
        return Layer(self.registry, catalogue, tables, self, pack.files, faults, all_read)

    def as_base(self, ruleset: AnyRuleset, registry: Registry) -> "Layer":
        """The same entries under a ruleset, with nothing beneath them."""
        catalogue = Catalogue(ruleset, self.catalogue.entries)
        return replace(self, registry=registry, catalogue=catalogue, below=None)

    def down_to(self, base: "Layer | None" = None) -> list["Layer"]:
        """The layers that are over `base`, or over the ruleset's own, lowest first."""
        layers, layer = [], self
        while layer is not base and layer.below:
            layers.append(layer)
            layer = layer.below
        return layers[::-1]

    def faults_over(self, base: "Layer | None" = None) -> list[str]:
        """All that is wrong with the layers over `base`."""
        faults = list(islice(self._faults(self.down_to(base)), MOST_FAULTS + 1))
        if len(faults) > MOST_FAULTS:
            faults[-1] = f"Checking stopped after {MOST_FAULTS} faults. Mend these first."
        return faults

    def counts(self) -> Counter[str]:
        """Of its own entries, by domain."""
        return Counter(domain for domain, _ in self.files)

    def changes_since(self, earlier: "Layer") -> Changes:
        changes = Changes([], [], [])
        for domain, table in self.catalogue.entries.items():
            before = earlier.catalogue.entries[domain]
            for key, entry in table.items():
                if entry is not before.get(key) and entry != before.get(key):
                    (changes.replaces if key in before else changes.adds).append(f"{domain}.{key}")
            changes.removes.extend(f"{domain}.{key}" for key in before if key not in table)
        return changes

    def _faults(self, layers: list["Layer"]) -> Iterator[str]:
        files = {place: file for layer in layers for place, file in layer.files.items()}
        yield from (fault for layer in layers for fault in layer.faults)
        yield from self._naming_faults(files)
        if not all(layer.all_read for layer in layers):
            return  # Without a whole file, every reference to its entries would be reported too.
        entries = {name: dict(table) for name, table in self.catalogue.entries.items()}
        for domain, key in files:
            entries[domain].setdefault(key, None)  # A faulty entry can still be referred to.
        catalogue = self.catalogue.with_tables(entries)
        for (domain, key), file in files.items():
            if entry := entries[domain][key]:
                for fault in self.registry.domains[domain].faults(entry, catalogue):
                    yield f"{file}: {domain}.{key}.{fault}"
        for audit in self.registry[AUDITS].values():
            for domain, key, fault in audit(self.catalogue):
                yield f"{files.get((domain, key), 'With this pack')}: {domain}.{key}.{fault}"

    def _naming_faults(self, files: dict[Place, str]) -> Iterator[str]:
        """Players find an entry by its name, so one that is blank or taken would hide an entry."""
        entries = self.catalogue.entries
        taken = {
            (domain, fold(entry.name)): key
            for domain in _FOUND_BY_NAME
            for key, entry in entries.get(domain, {}).items()
            if (domain, key) not in files
        }
        for (domain, key), file in files.items():
            name = getattr(entries[domain].get(key), "name", key)
            first = taken.setdefault((domain, fold(name)), key)
            if not 0 < len(key) <= LONGEST_ID or ":" in key:
                yield f"{file}: {domain}.{key}: an id has 1 to {LONGEST_ID} characters and no colon"
            elif not name.strip():
                yield f"{file}: {domain}.{key}.name: it is blank, so nobody could type it"
            elif stray := _UNTYPABLE.search(name):
                yield f"{file}: {domain}.{key}.name: nobody could type its {stray[0]!r}; remove it"
            elif domain == "monsters" and "," in name:
                yield f"{file}: {domain}.{key}.name: a comma parts names in a list; remove it"
            elif first != key and domain in _FOUND_BY_NAME:
                yield (
                    f"{file}: {domain}.{key}.name: {domain}.{first} is already called “{name}”;"
                    " use another name, or that id to replace it"
                )
