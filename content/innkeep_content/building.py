"""A pack's entries as models. It can lie over other packs without being built again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from weakref import ref

from pydantic import ValidationError

from innkeep_rules.kernel import Model, slimmed
from innkeep_rules.vocabulary import DEFERRED, Deferred, StatBlock

from .faults import explained
from .likeness import Likeness, Unresolved
from .limits import MOST_FAULTS
from .mentions import Mentions
from .packing import Packed, chained
from .reading import Domains, Pack, Place


@dataclass(frozen=True, eq=False)
class BuiltPack:
    """It leaves out any entry that is faulty."""

    entries: Mapping[str, Mapping[str, Any]]
    tables: Mapping[str, Packed]
    """Its entries as they are written, with every `like` filled in."""
    files: Mapping[Place, str] = field(default_factory=dict)
    """Where each entry is written."""
    faults: Sequence[str] = ()
    all_read: bool = True
    copied: Mapping[Place, bytes | None] = field(default_factory=dict)
    """What was beneath it, wherever a `like` looked."""
    only_over: "Sequence[ref[BuiltPack]] | None" = None
    """The packs that were beneath it, if it read them in some other way."""

    def fits(self, below: Sequence["BuiltPack"]) -> bool:
        """Whether building it over these would give the same."""
        if self.only_over is not None and self.only_over != [ref(each) for each in below]:
            return False
        return all(_text_in(below, *place) == text for place, text in self.copied.items())

    def counts(self) -> Counter[str]:
        """Of its entries, by domain."""
        return Counter(domain for domain, _ in self.files)

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions(self.tables)


def build(pack: Pack, domains: Domains, below: Sequence[BuiltPack]) -> BuiltPack:
    """`below` is lowest first, and begins with a pack that has a table for every domain."""
    entries: dict[str, dict[str, Model]] = {domain: {} for domain in pack.tables}
    tables = {domain: Packed() for domain in pack.tables}
    beneath = {name: chained(name, [each.tables for each in below]) for name in below[0].tables}
    models = {name: chained(name, [*(each.entries for each in below), entries]) for name in entries}
    likeness, faults = Likeness(pack.tables, beneath), list(pack.faults)
    founded = True
    for (domain, key), file in pack.files.items():
        if len(faults) > MOST_FAULTS or likeness.room < 0:
            break
        kind = domains[domain].entry
        try:
            written, text, like = likeness.entry(domain, key)
            entry = kind.model_validate(written)
        except Unresolved as error:
            faults.append(f"{file}: {domain}.{key}: {error}")
        except ValidationError as error:
            sections = beneath if file.lower().endswith(".toml") else ()
            found = explained(error, written, (domain, key), kind, sections)
            faults += [f"{file}: {fault}" for fault in found]
            founded &= not domains[domain].foundation
        else:
            original = like and models[domain].get(like.removeprefix(f"{domain}."))
            entries[domain][key] = _kept(entry, original or None, text)
            tables[domain].texts[key] = text
    return BuiltPack(
        entries,
        tables,
        pack.files,
        faults,
        all_read=pack.all_read and founded and likeness.room >= 0,
        copied={place: _text_in(below, *place) for place in likeness.sought_below},
        only_over=[ref(each) for each in below] if pack.reads_below else None,
    )


def _text_in(packs: Sequence[BuiltPack], domain: str, key: str) -> bytes | None:
    tables = (each.tables[domain] for each in reversed(packs) if domain in each.tables)
    return next((table.texts[key] for table in tables if key in table), None)


def _kept(entry: Model, original: Model | None, text: bytes) -> Model:
    """A copy shares the parts that are as in its `original`, and large ones wait as `text`."""
    own: Any = vars(entry)
    if original:
        theirs = vars(original)
        own = {name: part for name, part in own.items() if part != theirs[name]}
    if isinstance(entry, StatBlock):
        own.update({name: Deferred(type(entry), text, name) for name in DEFERRED if own.get(name)})
    return original.but(**slimmed(own)) if original else slimmed(entry)
