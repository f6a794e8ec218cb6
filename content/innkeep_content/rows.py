"""Rows of text from CSV or a spreadsheet, as people save them, and CSV that reads back the same."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from io import StringIO
from itertools import zip_longest
from pathlib import PurePath
from typing import NamedTuple

from innkeep_rules.kernel import Refused, fold

from . import delimited
from .limits import MOST_COLUMNS, MOST_ROWS, MOST_TEXT
from .text import decoded

SUFFIXES = (".csv", ".tsv", ".xlsx")
SAVE_AS = "save it as .xlsx or as CSV UTF-8"

_SAMPLE = 100
"""The rows among which headings are sought."""
_FENCE = re.compile(r"```\w*")
"""It comes along with a table that is copied from a chat."""
# In some countries a spreadsheet ignores our quotes and starts a cell at a semicolon.
_CELL_STARTS = r"(?:^|(?<=[;\t\r\n]))"
_RUNS = r"""(?=[ "']*+[-=+@\uff0d\uff1d\uff0b\uff20])"""
_FORMULA, _GUARD = re.compile(_CELL_STARTS + _RUNS), re.compile(f"{_CELL_STARTS}'{_RUNS}")
_NEGATIVE = re.compile(r"-[0-9.]+")


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]
    """Trimmed, up to the last that is not blank. A spreadsheet's date reads as `2024-01-31`."""


class Sheet(NamedTuple):
    name: str
    """Blank for CSV."""
    rows: list[Row]
    """Those that are not empty."""

    def grid(self) -> Iterator[tuple[str, ...]]:
        """Its cells, with one empty row wherever it had any."""
        last = 0
        for number, cells in self.rows:
            yield from [(), cells] if number > last + 1 else [cells]
            last = number

    def headings(self, known: Collection[str]) -> Row | None:
        """The first row with one of these folded words in it. Any above it are titles."""
        sample = self.rows[:_SAMPLE]
        return next((row for row in sample if any(fold(c) in known for c in row.cells)), None)

    def records(self, headings: Row) -> Iterator[tuple[int, dict[str, str]]]:
        """Each later row's number, and its filled cells by their headings as written."""
        for heading, uses in Counter(map(fold, filter(None, headings.cells))).items():
            if uses > 1:
                raise Refused(
                    f"row {headings.number}: two columns are headed “{heading[:60]}”; rename one"
                )
        for number, cells in self.rows:
            if number > headings.number and cells != headings.cells:
                record = {h: c for h, c in zip_longest(headings.cells, cells, fillvalue="") if c}
                if "" in record:
                    raise Refused(
                        f"row {number}: “{record[''][:60]}” is under no heading; head its column,"
                        " or put quotes round a cell that has a separator in it"
                    )
                yield number, record


class Sheets(list[Sheet]):
    """A whole file, which an importer can tell from a list in JSON."""


def sheets_in(filename: str, data: bytes) -> Sheets:
    """Those that are shown and not empty. It can take seconds. Raises Refused, saying why."""
    if PurePath(filename).suffix.lower() not in SUFFIXES:
        raise Refused(f"that kind of file is not read; {SAVE_AS}")
    if len(data) > MOST_TEXT:
        raise Refused(f"it can be {MOST_TEXT >> 20} MiB at most; split it")
    found: Mapping[str, Iterable[list[str]]]
    if filename.lower().endswith(".xlsx"):
        from .workbooks import cells_in  # Only a host that is sent one pays for openpyxl.

        found = cells_in(data)
    else:
        found = {"": delimited.cells_in(decoded(data))}
    return Sheets(Sheet(name, rows) for name, cells in found.items() if (rows := _rows(cells)))


def is_total(cell: str) -> bool:
    return fold(cell).rstrip(":") in ("total", "totals", "grand total", "sum")


def as_file(filename: str, sheets: Mapping[str, Iterable[Sequence[str]]]) -> bytes:
    """Of the kind that its name says, with no text that is a formula."""
    if filename.lower().endswith(".xlsx"):
        from .workbooks import as_workbook

        return as_workbook(sheets)
    (rows,) = sheets.values()
    return as_csv(rows, "\t" if filename.lower().endswith(".tsv") else ",")


def as_csv(rows: Iterable[Iterable[object]], separator: str = ",", *, first: bool = True) -> bytes:
    """Text that a spreadsheet would run as a formula follows an apostrophe, which reading drops.

    Only the `first` part of a file has the byte-order mark, by which Excel knows UTF-8.
    """
    guarded = cache(_guarded)  # A ledger repeats most of its cells.
    csv.writer(text := StringIO(), delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig" if first else "utf-8")


def _guarded(cell: str) -> str:
    return cell if _NEGATIVE.fullmatch(cell) else _FORMULA.sub("'", cell)


def _rows(lines: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, start=1):
        if not any(map(str.strip, line)) or _FENCE.fullmatch(line[0]):
            continue
        width = max(place for place, cell in enumerate(line, start=1) if cell.strip())
        rows.append(Row(number, tuple(_GUARD.sub("", cell.strip()) for cell in line[:width])))
        if width > MOST_COLUMNS or len(rows) > MOST_ROWS:
            raise Refused(
                f"a sheet can have {MOST_ROWS:,} rows and {MOST_COLUMNS} columns at most; split it"
            )
    return rows
