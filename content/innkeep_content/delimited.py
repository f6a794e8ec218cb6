"""The cells of CSV text, whichever separator it has."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice

from innkeep_rules.kernel import Refused

_SEPARATORS = "\t|;,"
_NO_SEPARATOR = "\uffff"
_SAMPLE = 100
"""The rows that show which separator a file has."""
_HINT = re.compile(r"\Asep=.")
"""Some programs open a file with this, for Excel."""


def cells_in(text: str) -> Iterator[list[str]]:
    separator = max(_SEPARATORS, key=lambda each: _fit(text, each))
    if _fit(text, separator)[0] < 1 / 2:
        separator = _NO_SEPARATOR
    text = _HINT.sub("", text)
    read = 0
    try:
        for cells in _parted(text, separator, strict=True):
            read += 1
            yield cells
    except csv.Error as error:
        raise Refused(
            f"row {read + 1}: a quotation mark is not closed where its cell ends, or a cell is too"
            " long; put the whole cell in quotes, and double any inside it"
        ) from error


def _fit(text: str, separator: str) -> tuple[float, int]:
    """The best separator parts the most rows, and comes soonest in them."""
    sample: list[list[str]] = []
    with suppress(csv.Error):
        sample.extend(islice(filter(any, _parted(text, separator, strict=False)), _SAMPLE))
    parted = sum(len(row) > 1 for row in sample)
    return parted / max(len(sample), 1), -sum(len(row[0]) for row in sample)


def _parted(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
