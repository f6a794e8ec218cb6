"""CSV files and spreadsheets. Each sheet is a roll table, or has an entry on each row."""

from typing import Any

from innkeep_content.importers.sources import Entries, Source, slugged
from innkeep_content.rows import Sheet, Sheets
from innkeep_rules.kernel import Refused, fold, slug
from innkeep_rules.systems.tables import TABLES

from .records import DOMAIN, entries_on, holds_entries
from .tables import NO_ROWS, has_ranges, table_on

__all__ = ["DOMAIN", "entries_in"]

_NOTES = ("notes", "read me", "readme", "instructions", "about")


def entries_in(document: Any, source: Source) -> Entries | None:
    if not isinstance(document, Sheets):
        return None
    if not document:
        raise Refused("it has no rows; /content template gives a file to fill in")
    entries: Entries = {}
    faults = []
    sheets = [each for each in document if not _is_notes(each)] or document
    for sheet in sheets:
        name = sheet.name if len(sheets) > 1 else ""
        try:
            for domain, key, table in _read(sheet, name, source):
                if entries.setdefault(domain, {}).setdefault(key, table) is not table:
                    faults.append(f"{domain}.{key} is here twice; remove or rename one")
        except Refused as refusal:
            faults += [f"{name}: " * bool(name) + line for line in str(refusal).splitlines()]
    if faults or not entries:
        raise Refused("\n".join(faults) or NO_ROWS)
    return entries


def _is_notes(sheet: Sheet) -> bool:
    """They would otherwise become a roll table, which every player can read."""
    return fold(sheet.name) in _NOTES and not has_ranges(sheet)


def _read(sheet: Sheet, name: str, source: Source) -> list[tuple[str, str, dict[str, Any]]]:
    if not has_ranges(sheet) and (headings := holds_entries(sheet, source)):
        return entries_on(sheet, headings, source)
    key = slug(name) if name else source.stem
    table = table_on(sheet) | {"name": name or source.title}
    secret = any(each.startswith("gm-") for each in (slugged(sheet.name), source.stem))
    return [(TABLES.name, key, table | {"secret": secret})]
