"""What is wrong with packs, including what only the rest of the catalogue shows."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from innkeep_rules.kernel import Catalogue, Registry, fold
from innkeep_rules.systems.tables import TABLES
from innkeep_rules.vocabulary import AUDITS, coined_by

from .building import BuiltPack
from .layers import Layer
from .limits import LONGEST_ID, MOST_FAULTS
from .reading import Place

_FOUND_BY_NAME = frozenset({"spells", "monsters", "items", "tables"})
_UNTYPABLE = re.compile(r"[\x00-\x1f]")


def faults_of(layer: Layer) -> list[str]:
    """All that is wrong with its packs."""
    return _faults(layer, layer.packs, layer.files)


def faults_brought(before: Layer, after: Layer) -> list[str]:
    """Those that a change of packs would bring. It checks only the entries that it could affect.

    A newer Innkeep may find fault with an old pack, and that must not hold up other changes.
    """
    places = after.touched(before).keys() | _dependants(before, after)
    faults = _faults(after, _only_in(after, before), _files(after, places))
    old = _faults(before, _only_in(before, after), _files(before, places)) if faults else ()
    return [fault for fault in faults if fault not in old]


def _dependants(before: Layer, after: Layer) -> set[Place]:
    """The entries that may name one which is replaced or removed, or a word that goes with it."""
    kept = set(before.packs) & set(after.packs)
    names, coined = set[str](), set[str]()
    for domain, key in after.touched(before) if kept else ():
        old, new = (each.catalogue.entries[domain].get(key) for each in (before, after))
        if old is not new and after.registry.domains[domain].foundation:
            return set(after.files)
        if old and old is not new:
            names.update(_names_for(domain, key, old, new))
            coined.update(coined_by(old))
    names.update(word for word in coined if not _is_coined(word, after, kept))
    return {place for name in names for pack in kept for place in pack.mentions.of(name)}


def _is_coined(word: str, layer: Layer, packs: Iterable[BuiltPack]) -> bool:
    """By an entry of its base or of these packs."""
    places = (place for pack in (layer.base, *packs) for place in pack.mentions.of(word))
    return any(word in coined_by(layer.catalogue.entries[domain][key]) for domain, key in places)


def _names_for(domain: str, key: str, old: Any, new: Any) -> Iterator[str]:
    yield key
    if domain == TABLES.name:  # One table rolls on another by its name.
        yield old.name
    if new and domain in _FOUND_BY_NAME and new.name != old.name:  # Another may have taken it.
        yield new.name


def _only_in(layer: Layer, other: Layer) -> list[BuiltPack]:
    return [pack for pack in layer.packs if pack not in other.packs]


def _files(layer: Layer, places: set[Place]) -> dict[Place, str]:
    return {place: file for place, file in layer.files.items() if place in places}


def _faults(layer: Layer, packs: Sequence[BuiltPack], files: Mapping[Place, str]) -> list[str]:
    """Those of some of its packs, and of the entries in `files`."""
    found = [
        (fault for pack in packs for fault in pack.faults),
        _naming_faults(layer.catalogue, files),
    ]
    # Without a whole file, every reference to its entries would be reported too.
    if all(pack.all_read for pack in packs):
        found.append(_reference_faults(layer.registry, layer.catalogue, files))
    faults = list(islice(chain(*found), MOST_FAULTS + 1))
    if len(faults) > MOST_FAULTS:
        faults[-1] = f"Checking stopped after {MOST_FAULTS} faults. Mend these first."
    return faults


def _reference_faults(
    registry: Registry, catalogue: Catalogue, files: Mapping[Place, str]
) -> Iterator[str]:
    entries = {domain: dict(catalogue.entries[domain]) for domain in {d for d, _ in files}}
    for domain, key in files:
        entries[domain].setdefault(key, None)  # A faulty entry can still be referred to.
    with_faulty = catalogue.with_tables(entries)
    for (domain, key), file in files.items():
        if entry := entries[domain][key]:
            for fault in registry.domains[domain].faults(entry, with_faulty):
                yield f"{file}: {domain}.{key}.{fault}"
    for audit in registry[AUDITS].values():
        for domain, key, fault in audit(catalogue):
            yield f"{files.get((domain, key), 'With this pack')}: {domain}.{key}.{fault}"


def _naming_faults(catalogue: Catalogue, files: Mapping[Place, str]) -> Iterator[str]:
    """Players find an entry by its name, so one that is blank or taken would hide an entry."""
    entries = catalogue.entries
    taken = {
        (domain, fold(entry.name)): key
        for domain in {domain for domain, _ in files} & _FOUND_BY_NAME
        for key, entry in entries[domain].items()
        if (domain, key) not in files
    }
    for (domain, key), file in files.items():
        name = getattr(entries[domain].get(key), "name", key)
        first = taken.setdefault((domain, fold(name)), key)
        if not 0 < len(key) <= LONGEST_ID or ":" in key:
            yield (
                f"{file}: {domain}.{key}: an id has 1 to {LONGEST_ID} characters and no colon;"
                " change it"
            )
        elif not name.strip():
            yield f"{file}: {domain}.{key}.name: it is blank, so nobody could type it; give it one"
        elif stray := _UNTYPABLE.search(name):
            yield f"{file}: {domain}.{key}.name: nobody could type its {stray[0]!r}; remove it"
        elif domain == "monsters" and "," in name:
            yield f"{file}: {domain}.{key}.name: a comma parts names in a list; remove it"
        elif first != key and domain in _FOUND_BY_NAME:
            yield (
                f"{file}: {domain}.{key}.name: {domain}.{first} is already called “{name}”;"
                " use another name, or that id to replace it"
            )
