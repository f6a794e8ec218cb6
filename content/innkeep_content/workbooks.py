"""The cells of an .xlsx file, at a cost that a small file cannot make large."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import datetime
from io import BytesIO
from zipfile import ZIP_STORED

from openpyxl import Workbook, load_workbook
from openpyxl.workbook.child import INVALID_TITLE_REGEX

from innkeep_rules.kernel import Refused

from .limits import MOST_ELEMENTS, MOST_TEXT
from .zips import unzipped, zipped

_TOO_MUCH = f"a spreadsheet can hold {MOST_TEXT >> 20} MiB at most; copy its cells to a new one"
_EMPTY_ROW = 32
"""What a row costs beside its cells, so that a cell a billion rows down is soon given up."""


class _Metered(BytesIO):
    """Any number of sheets can name the same part of a file, which is then read for each."""

    left = 4 * MOST_TEXT

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.left -= len(data)
        if self.left < 0:
            raise Refused(_TOO_MUCH)
        return data


def cells_in(data: bytes) -> dict[str, list[list[str]]]:
    """By the name of each sheet that is shown. A formula gives the value that was saved with it."""
    if not data.startswith(b"PK"):
        raise Refused("it is not an .xlsx file, or has a password; save it again as plain .xlsx")
    sheets: dict[str, list[list[str]]] = {}
    room = MOST_TEXT
    for name, values in _values(_unpacked(data)):
        row = list(map(_text, values)) if values.count(None) < len(values) else []
        room -= _EMPTY_ROW + len(values) + sum(map(len, row))
        if room < 0:
            raise Refused(_TOO_MUCH)
        sheets.setdefault(name, []).append(row)
    return sheets


def as_workbook(sheets: Mapping[str, Iterable[Sequence[str]]]) -> bytes:
    """Every cell is text, so none is run as a formula or turned into a date."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(INVALID_TITLE_REGEX.sub(" ", name))
        for number, row in enumerate(rows, start=1):
            for column, text in enumerate(row, start=1):
                if text:
                    cell = sheet.cell(number, column, text)
                    cell.data_type, cell.number_format = "s", "@"
    book.save(file := BytesIO())
    return file.getvalue()


def _unpacked(data: bytes) -> _Metered:
    """The same zip without compression, so that its parts are no larger than they seem."""
    parts = unzipped(data, MOST_TEXT)
    xml = b"".join(parts.values()).replace(b"\0", b"")
    if b"<!ENTITY" in xml:
        raise Refused("it defines XML entities, as no spreadsheet does; save it again")
    if xml.count(b"<") - xml.count(b"</") > MOST_ELEMENTS:
        raise Refused("it has too many cells or styles; split it, or save it as CSV UTF-8")
    return _Metered(zipped(parts, ZIP_STORED))


def _values(file: _Metered) -> Iterator[tuple[str, tuple[object, ...]]]:
    try:
        with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs state a wrong size.
                    yield from ((sheet.title, tuple(row)) for row in sheet.values)
    except Refused:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise Refused("it is damaged, or is not an .xlsx file; save it again as .xlsx") from error


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"
        case datetime():
            return value.date().isoformat()
    return str(value)
