"""Packs laid over one another. Laying one costs what it holds, whatever lies beneath."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from pydantic import ValidationError

from innkeep_rules.kernel import Catalogue, Model, Registry, slimmed
from innkeep_rules.rulesets import DEFAULT, AnyRuleset

from .checking import naming_faults, reference_faults
from .faults import explained
from .likeness import Likeness, Unresolved
from .limits import MOST_FAULTS
from .packing import Packed
from .reading import Pack, Place


class Changes(NamedTuple):
    """Entries, as `domain.id`."""

    adds: Sequence[str]
    replaces: Sequence[str]
    removes: Sequence[str]


@dataclass(frozen=True, eq=False)
class Layer:
    """A pack, with all that lies under it. Its catalogue leaves out any entry that is faulty."""

    registry: Registry
    catalogue: Catalogue
    tables: dict[str, Packed]
    """The catalogue's entries as they are written, with every `like` filled in."""
    below: "Layer | None" = None
    files: dict[Place, str] = field(default_factory=dict)
    """Where each of its own entries is written."""
    faults: list[str] = field(default_factory=list)
    all_read: bool = True
    _found: dict["Layer | None", list[str]] = field(default_factory=dict, init=False)

    @classmethod
    def empty(cls, registry: Registry) -> "Layer":
        catalogue = Catalogue(DEFAULT, {name: {} for name in registry.tables})
        return cls(registry, catalogue, {name: Packed() for name in registry.tables})

    def under(self, pack: Pack) -> "Layer":
        """The layer that a pack makes. Its entries take the place of those with the same ids."""
        tables = self.tables | {name: self.tables[name].copy() for name in pack.tables}
        entries = {name: dict(self.catalogue.entries[name]) for name in pack.tables}
        likeness, faults = Likeness(pack.tables, self.tables), list(pack.faults)
        founded = True
        for (domain, key), file in pack.files.items():
            if len(faults) > MOST_FAULTS or likeness.room < 0:
                break
            model = self.registry.domains[domain].entry
            try:
                written = likeness.entry(domain, key)
                like = str(pack.tables[domain][key].get("like")).removeprefix(f"{domain}.")
                entry = _sharing(model.model_validate(written), entries[domain].get(like))
                entries[domain][key] = entry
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
        if base not in self._found:
            faults = list(islice(self._faults(self.down_to(base)), MOST_FAULTS + 1))
            if len(faults) > MOST_FAULTS:
                faults[-1] = f"Checking stopped after {MOST_FAULTS} faults. Mend these first."
            self._found[base] = faults
        return self._found[base]

    def counts(self) -> Counter[str]:
        """Of its own entries, by domain."""
        return Counter(domain for domain, _ in self.files)

    def changes_since(self, earlier: "Layer") -> Changes:
        adds, replaces, removes = list[str](), list[str](), list[str]()
        for domain, table in self.catalogue.entries.items():
            if (before := earlier.catalogue.entries[domain]) is table:
                continue
            for key, entry in table.items():
                if entry is not before.get(key) and entry != before.get(key):
                    (replaces if key in before else adds).append(f"{domain}.{key}")
            removes += [f"{domain}.{key}" for key in before if key not in table]
        return Changes(adds, replaces, removes)

    def _faults(self, layers: list["Layer"]) -> Iterator[str]:
        files = {place: file for layer in layers for place, file in layer.files.items()}
        yield from (fault for layer in layers for fault in layer.faults)
        yield from naming_faults(self.catalogue, files)
        # Without a whole file, every reference to its entries would be reported too.
        if all(layer.all_read for layer in layers):
            yield from reference_faults(self.registry, self.catalogue, files)


def _sharing(entry: Model, original: Model | None) -> Model:
    """A copy takes no memory for the parts that are as in what it is like."""
    if original:
        own = vars(entry)
        entry = entry.but(
            **{name: part for name, part in vars(original).items() if part == own[name]}
        )
    return slimmed(entry)
