"""Reading packs: TOML files whose top-level tables are the systems' domains."""

import re
import tomllib
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from innkeep_rules.kernel import Catalogue, Registry, Rules, fold, suggest
from innkeep_rules.registry import REGISTRY
from innkeep_rules.rulesets.d20 import D20
from innkeep_rules.vocabulary import title

from .files import UnreadablePack, files_of
from .likeness import Tables, resolved

PACKS = Path(__file__).parent / "packs"
BUILT_IN = (PACKS / "srd-2024", PACKS / "starter")
LONGEST_ID = 48
_FOUND_BY_NAME = ("spells", "monsters", "items")
_UNREADABLE = "not TOML in UTF-8"


class ContentError(Exception):
    """Everything that is wrong with some packs, one line for each fault."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


@cache
def built_in_rules() -> Rules:
    return Rules(REGISTRY, load(BUILT_IN))


def load(
    packs: Iterable[Path], registry: Registry = REGISTRY, *, proven: Collection[Path] = BUILT_IN
) -> Catalogue:
    """A later pack's entry takes the place of an earlier one's with the same id.

    The cross-references of `proven` packs are checked by a test, and not at every start.
    """
    tables: Tables = {name: {} for name in registry.domains}
    files: dict[tuple[str, str], str] = {}
    unproven: dict[tuple[str, str], str] = {}
    faults: list[str] = []
    for pack in packs:
        in_pack: dict[tuple[str, str], str] = {}
        try:
            for name, data in files_of(pack):
                faults += _read(name, data, tables, in_pack)
        except UnreadablePack as error:
            raise ContentError([*faults, f"{pack}: {error}"]) from error
        if not in_pack and not faults:
            faults.append(f"{pack}: it has no entries, such as [spells.frost-lash] in a .toml file")
        files |= in_pack
        if pack not in proven:
            unproven |= in_pack
    # Without a whole file, every reference to its entries would be reported too.
    all_read = not any(_UNREADABLE in fault for fault in faults)

    entries: dict[str, dict[str, Any]] = {name: {} for name in tables}
    for (domain, key), file in files.items():
        entries[domain][key] = None  # A faulty entry can still be referred to.
        try:
            written = {"name": title(key), **resolved(tables[domain][key], tables, top=True)}
            entries[domain][key] = registry.domains[domain].entry.model_validate(written)
        except ValidationError as error:
            faults += [
                f"{file}: {'.'.join(map(str, (domain, key, *fault['loc'])))}: {fault['msg']}"
                for fault in error.errors()
            ]
        except LookupError as error:
            faults.append(f"{file}: {domain}.{key}: {error.args[0]}")

    faults += _naming_faults(entries, files)
    catalogue = Catalogue(D20(), entries)
    faults += [
        f"{file}: {domain}.{key}.{fault}"
        for (domain, key), file in unproven.items()
        if all_read and entries[domain][key] is not None
        for fault in registry.domains[domain].faults(entries[domain][key], catalogue)
    ]
    if faults:
        raise ContentError(faults)
    return catalogue


def _naming_faults(entries: Tables, files: dict[tuple[str, str], str]) -> Iterator[str]:
    """Players find an entry by its name, so one that is blank or taken would hide an entry."""
    taken: dict[tuple[str, str], str] = {}
    for (domain, key), file in files.items():
        name = getattr(entries[domain][key], "name", key)
        first = taken.setdefault((domain, fold(name)), key)
        if not 0 < len(key) <= LONGEST_ID:
            yield f"{file}: {domain}.{key}: an id has 1 to {LONGEST_ID} characters"
        elif not name.strip():
            yield f"{file}: {domain}.{key}.name: it is blank, so nobody could type it"
        elif first != key and domain in _FOUND_BY_NAME:
            yield f"{file}: {domain}.{key}.name: {domain}.{first} is already called “{name}”"


def _read(
    name: str, data: bytes, tables: Tables, files: dict[tuple[str, str], str]
) -> Iterator[str]:
    text = ""
    try:
        text = TextIOWrapper(BytesIO(data), encoding="utf-8-sig").read()
        document = _parsed(text)
    except (ValueError, RecursionError) as error:
        yield f"{name}: {_UNREADABLE}: {error}{_quoted(text, error)}"
        return
    for domain, table in document.items():
        if domain not in tables or not isinstance(table, dict):
            kinds = ", ".join(suggest(domain, tables, 1) or tables)
            yield f"{name}: “{domain}” is not a table of entries; try {kinds}"
            continue
        for key, entry in table.items():
            if (domain, key) in files:
                yield f"{name}: {domain}.{key} is already in {files[domain, key]}"
            elif isinstance(entry, dict):
                tables[domain][key], files[domain, key] = entry, name
            else:
                yield f"{name}: {domain}.{key} must be a table, such as [{domain}.{key}]"


@lru_cache(maxsize=256)
def _parsed(text: str) -> dict[str, Any]:
    """Every other pack is loaded on top of the built-in ones. Nothing changes what this returns."""
    return tomllib.loads(text)


def _quoted(text: str, error: Exception) -> str:
    """The line that an error names, with any character that only looks like a space spelt out."""
    place = re.search(r"\(at line (\d+)", str(error))
    return ": " + repr(text.split("\n")[int(place[1]) - 1][:100]) if place else ""
