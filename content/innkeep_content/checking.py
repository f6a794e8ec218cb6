"""What is wrong with entries that only the rest of the catalogue shows.

`files` has the entries to check, and says where each is written.
"""

import re
from collections.abc import Iterator, Mapping

from innkeep_rules.kernel import Catalogue, Registry, fold
from innkeep_rules.vocabulary import AUDITS

from .limits import LONGEST_ID
from .reading import Place

_FOUND_BY_NAME = ("spells", "monsters", "items", "tables")
_UNTYPABLE = re.compile(r"[\x00-\x1f]")


def reference_faults(
    registry: Registry, catalogue: Catalogue, files: Mapping[Place, str]
) -> Iterator[str]:
    entries = {name: dict(table) for name, table in catalogue.entries.items()}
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


def naming_faults(catalogue: Catalogue, files: Mapping[Place, str]) -> Iterator[str]:
    """Players find an entry by its name, so one that is blank or taken would hide an entry."""
    entries = catalogue.entries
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
