"""A spreadsheet of characters with their XP and gold."""

import re

from innkeep_content.rows import Sheet, sheets_in
from innkeep_rules.kernel import Refused, fold
from innkeep_rules.systems.advancement import Balance, PreviewBalances

from .common import label

MOST_ROWS = 1000
"""Limit on gear: characters in a file for /gm balances."""

_NAMES = ("character", "character name", "pc", "name")
_XP = ("xp", "total xp", "exp", "experience")
_GOLD = ("gold", "gp", "gold (gp)", "total gold")
_OTHER_COINS = ("pp", "ep", "sp", "cp", "platinum", "electrum", "silver", "copper")
_AMOUNT = re.compile(
    r"(?P<whole>[0-9]{1,9}|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,2})"
    r"(?:[.,](?P<cents>[0-9]{1,2}))? ?(?P<unit>gp|xp)?"
)


def read_balances(filename: str, data: bytes) -> PreviewBalances:
    try:
        return _read(sheets_in(filename, data))
    except Refused as cause:
        raise Refused(f"{label(filename)}: {cause}.") from None


def _read(sheets: list[Sheet]) -> PreviewBalances:
    found = [(sheet, row) for sheet in sheets if (row := sheet.headings({*_XP, *_GOLD}))]
    if len(found) != 1:
        raise Refused("it needs one sheet with a column headed Character, and XP, Gold or both")
    ((sheet, headings),) = found
    written = {fold(cell): cell for cell in headings.cells}
    name, xp, gold = (
        next((written[each] for each in words if each in written), None)
        for words in (_NAMES, _XP, _GOLD)
    )
    if name is None:
        raise Refused(f"row {headings.number} has no column headed Character; add one")
    if coin := next(filter(written.get, _OTHER_COINS), None):
        raise Refused(f"add the column “{written[coin]}” into Gold, as in 12.5, and remove it")
    if sum(row.number > headings.number for row in sheet.rows) > MOST_ROWS:
        raise Refused(f"it can have {MOST_ROWS:,} rows; split it")
    balances, faults = [], []
    for number, cells in sheet.records(headings):
        try:
            points = _hundredths(cells.get(xp or ""), "xp")
            copper = _hundredths(cells.get(gold or ""), "gp")
            if name not in cells:
                raise Refused("it names no character; add the name, or remove the row")
        except Refused as fault:
            faults.append(f"Row {number}: {fault}.")
        else:
            whole = points and points // 100
            balances.append(Balance(row=number, name=label(cells[name]), xp=whole, copper=copper))
    return PreviewBalances(balances=balances, faults=faults)


def _hundredths(cell: str | None, unit: str) -> int | None:
    """`1.200` could be one or twelve hundred, and is refused."""
    if cell is None:
        return None
    match = _AMOUNT.fullmatch(fold(cell)) if "-" not in cell else None
    cents = int((match["cents"] or "").ljust(2, "0")) if match else 0
    if not match or match["unit"] not in (None, unit) or (cents and unit == "xp"):
        example = "1200" if unit == "xp" else "1200 or 12.5"
        raise Refused(f"“{label(cell)}” is not an amount of {unit.upper()}, such as {example}")
    return int(re.sub("[, ]", "", match["whole"])) * 100 + cents
