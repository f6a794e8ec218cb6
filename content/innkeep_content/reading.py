"""From a pack's files to its entries as they are written, before any is checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from pydantic import ValidationError

from innkeep_rules.kernel import Catalogue, Domain, Refused, suggest

from .faults import ContentError, explained
from .formats import FORMATS, TOO_DEEP
from .importers.short_forms import SHORT_FORMS, is_of_a_book
from .importers.sources import Source
from .limits import MOST_ENTRIES, MOST_FAULTS
from .packing import Packed, Table, can_be_packed

Domains = Mapping[str, Domain[Any]]
Place = tuple[str, str]
"""An entry's domain and id."""


@dataclass
class Pack:
    tables: dict[str, Packed] = field(default_factory=dict)
    files: dict[Place, str] = field(default_factory=dict)
    """Where each entry is written."""
    faults: list[str] = field(default_factory=list)
    all_read: bool = True
    reads_below: bool = False
    """Whether it would read otherwise over other packs."""

    def add(self, domain: str, key: str, table: Table, file: str) -> None:
        self.tables.setdefault(domain, Packed())[key] = table
        self.files[domain, key] = file


def read_pack(
    name: str, files: Mapping[str, bytes], domains: Domains, below: Catalogue | None = None
) -> Pack:
    """`below` is what it will lie over, by which a book's edition is judged."""
    pack, of_books = Pack(), {}
    for file, data in files.items():
        try:
            document = _document(PurePath(file), data, files, domains)
        except ContentError as error:
            pack.faults += [f"{file}: {fault}" for fault in error.faults]
            pack.all_read = False
            continue
        if is_of_a_book(document):
            of_books[file] = document
            continue
        for fault in _take_in(pack, file, document, domains):
            pack.faults.append(f"{file}: {fault}")
            if len(pack.faults) > MOST_FAULTS:
                return pack
    if any(of_books.values()) and pack.all_read:
        _take_in_books(pack, of_books, domains, below)
    if len(pack.files) > MOST_ENTRIES:
        many = f"it has {len(pack.files):,} entries, and the limit is {MOST_ENTRIES:,}; split it"
        return Pack(faults=[f"{name}: {many}"])
    if not (pack.files or pack.faults):
        pack.faults.append(f"{name}: it has no entries, such as [spells.frost-lash] in a TOML file")
    return pack


def _document(file: PurePath, data: bytes, files: Mapping[str, bytes], domains: Domains) -> Any:
    document = None
    try:
        document = FORMATS[file.suffix.lower()](data)
        if file.suffix.lower() == ".json" and is_of_a_book(document):
            return document
        source = Source.of(file, files, domains)
        for short_form in SHORT_FORMS:
            if (tables := short_form(document, source)) is not None:
                return tables
    except RecursionError as error:
        raise ContentError([TOO_DEEP]) from error
    except Refused as refusal:
        raise ContentError(str(refusal).splitlines()) from refusal
    except ValidationError as error:
        raise ContentError(explained(error, document)) from error
    if not isinstance(document, dict):
        raise ContentError(['it must be an object such as {"items": {"pin": {"gold": 1}}}'])
    return document


def _take_in_books(
    pack: Pack, documents: Mapping[str, Any], domains: Domains, below: Catalogue | None
) -> None:
    from .importers.open5e import read_books  # Few servers need it, so start-up leaves it out.

    pack.reads_below = True
    try:
        for domain, key, table, file in read_books(documents, below):
            faults = _take_in(pack, file, {domain: {key: table}}, domains)
            pack.faults += [f"{file}: {fault}" for fault in faults]
    except ContentError as error:
        pack.faults += error.faults
        pack.all_read = False


def _take_in(pack: Pack, file: str, document: Mapping[str, Any], domains: Domains) -> Iterator[str]:
    for domain, table in document.items():
        if domain not in domains:
            kinds = ", ".join(suggest(domain, domains, 1) or domains)
            yield f"“{domain}” is not a table of entries; try {kinds}"
        elif not isinstance(table, dict):
            yield f"“{domain}” must be a table of entries by their ids, such as [{domain}.my-id]"
        else:
            for key, entry in table.items():
                if (domain, key) in pack.files:
                    yield (
                        f"{domain}.{key} is already in {pack.files[domain, key]};"
                        " remove or rename one"
                    )
                elif not isinstance(entry, dict):
                    yield f"{domain}.{key} must be a table; write [{domain}.my-id] above its fields"
                elif not can_be_packed(entry):
                    yield f"{domain}.{key}: {TOO_DEEP}"
                else:
                    pack.add(domain, key, entry, file)
