"""A sheet with an entry on each row, and a field in each column."""

from typing import Any

from innkeep_content.importers.sources import Source, slugged
from innkeep_content.limits import DEEPEST, MOST_FAULTS
from innkeep_content.rows import Row, Sheet, is_total
from innkeep_rules.kernel import Refused, choose, fold, slug

from .cells import value_of

DOMAIN = "domain"
"""The column that says what a row is, where the name of its sheet, file or folder does not."""


def holds_entries(sheet: Sheet, source: Source) -> Row | None:
    """Its headings, if so. Names alone, or with weights, are a roll table unless they are items."""
    headings = sheet.headings({"id", "name", DOMAIN})
    others = {fold(cell) for cell in headings.cells} - {"", "name"} if headings else set()
    if others == {"weight"} and _domain_named(sheet, source) != "items":
        return None
    return headings if others else None


def entries_on(
    sheet: Sheet, headings: Row, source: Source
) -> list[tuple[str, str, dict[str, Any]]]:
    """Each as its domain, id and table."""
    usual = _domain_named(sheet, source)
    if not usual and DOMAIN not in map(fold, headings.cells):
        raise Refused(
            "name the file or sheet after what it holds, as in monsters.csv, or add a column"
            f" “{DOMAIN}”; a roll table's first column is headed “roll”"
        )
    entries, faults = [], []
    for number, record in sheet.records(headings):
        cells = {"_".join(heading.lower().split()): cell for heading, cell in record.items()}
        try:
            entries.append(_entry(cells, usual, source))
        except Refused as refusal:
            faults += [f"row {number}: {fault}" for fault in str(refusal).splitlines()]
        if len(faults) > MOST_FAULTS:
            break
    if faults:
        raise Refused("\n".join(faults))
    return entries


def _domain_named(sheet: Sheet, source: Source) -> str:
    words = f"{source.folder} {source.stem} {slugged(sheet.name)}".replace("-", " ")
    return next((word for word in reversed(words.split()) if word in source.domains), "")


def _entry(cells: dict[str, str], usual: str, source: Source) -> tuple[str, str, dict[str, Any]]:
    domains = {name: name for name in source.domains}
    domain = choose(cells.pop(DOMAIN, usual)[:60], domains, DOMAIN)
    if not (key := cells.pop("id", "") or slug(cells.get("name", ""))):
        raise Refused("it has no id or name; add one, or remove the row")
    if is_total(key):
        raise Refused("it is a total, which would become an entry; remove the row")
    table: dict[str, Any] = {}
    faults = []
    for heading, cell in sorted(cells.items()):
        path = heading.split(".", DEEPEST)
        try:
            _place(table, path, value_of(cell, source.domains[domain].entry, path))
        except Refused as refusal:
            faults.append(f"{domain}.{key}.{heading}: {refusal}")
    if faults:
        raise Refused("\n".join(faults))
    return domain, key, table


def _place(table: dict[str, Any], path: list[str], value: Any) -> None:
    for step in path[:-1]:
        table = table.setdefault(step, {})
        if not isinstance(table, dict):
            raise Refused(f"“{step}” has a column of its own too; leave one of them empty")
    table[path[-1]] = value
