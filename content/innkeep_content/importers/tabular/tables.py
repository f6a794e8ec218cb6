"""A sheet that is a roll table: ranges, weights or a plain list."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from innkeep_content.limits import MOST_FAULTS
from innkeep_content.rows import Row, Sheet, is_total
from innkeep_rules.kernel import Refused, fold
from innkeep_rules.systems.tables import DICE, RANGE, is_date, span

_ROLES = {
    **dict.fromkeys(["roll", "rolls", "range", "die", "dice", "die roll", "dice roll"], "roll"),
    **dict.fromkeys(["low", "min", "from"], "roll"),
    **dict.fromkeys(["high", "max", "to"], "high"),
    **dict.fromkeys(["weight", "weights", "chance", "odds"], "weight"),
    **dict.fromkeys(["result", "results", "text"], "text"),
}
NO_ROWS = "it has headings and no rows under them; add some"
_MOST_TITLES = 5
_RUN_IN = re.compile(rf"(?P<roll>{RANGE.pattern})[:)]?\s+(?P<text>.+)", re.DOTALL)

Lines = Iterator[tuple[int, dict[str, Any]]]
"""Each row's number, and its text with any roll or weight."""


def has_ranges(sheet: Sheet) -> bool:
    """Whether its first column is headed as a table's. A spell's `range` is never its first."""
    headings = _headings(sheet)
    return bool(headings and _role(_filled(headings)[0]) == "roll")


def table_on(sheet: Sheet) -> dict[str, Any]:
    headings = _headings(sheet)
    lines = list(_headed(sheet, headings) if headings else _unheaded(sheet.rows))
    if faults := [f"row {n}: {fault}" for n, line in lines for fault in _faults(line)]:
        raise Refused("\n".join(faults[: MOST_FAULTS + 1]))
    if not lines:
        raise Refused(NO_ROWS)
    dice = next(filter(None, map(_dice, headings.cells if headings else ())), "")
    return {"dice": dice, "rows": [line for _, line in lines]}


def _headings(sheet: Sheet) -> Row | None:
    """A lone word such as “Item” may be a result, so it is a heading only on top."""
    for row in takewhile(lambda row: not _is_numbered(row), sheet.rows[: _MOST_TITLES + 1]):
        roles = [_role(cell) for cell in _filled(row)]
        if roles == ["text"] or (len(roles) > 1 and any(roles)):
            return row
    top = sheet.rows[0]
    word = fold(" ".join(top.cells))
    return top if DICE.fullmatch(word) or word in ("name", "item", "entry") else None


def _headed(sheet: Sheet, headings: Row) -> Lines:
    below = [row for row in sheet.rows if row.number > headings.number]
    if len(_filled(headings)) == 1:
        yield from _unheaded(below, titled=False)
        return
    columns = {_role(heading): heading for heading in reversed(_filled(headings))}
    if "roll" not in columns and "weight" not in columns:
        if not any(map(_is_numbered, below)):
            raise Refused(f"row {headings.number}: head one column “roll” or “weight”")
        columns["roll"] = _filled(headings)[0]
    for number, cells in sheet.records(headings):
        line = {}
        if "roll" in columns:
            ends = (cells.pop(columns.get(role, ""), "") for role in ("roll", "high"))
            line["roll"] = "-".join(filter(None, ends))
        else:
            line["weight"] = re.sub(r"(?:\.0)?\s?%?$", "", cells.pop(columns["weight"], ""))
        text = cells.pop(columns.get("text", next(iter(cells), "")), "")
        parts = [text, *(f"{heading}: {cell}" for heading, cell in cells.items())]
        yield number, line | {"text": " · ".join(filter(None, parts))}


def _unheaded(rows: list[Row], *, titled: bool = True) -> Lines:
    rows = _with_numbers_apart(rows)
    numbered = [row for row in rows if _is_numbered(row) and len(_filled(row)) > 1]
    if numbered and 2 * len(numbered) >= sum(len(_filled(row)) > 1 for row in rows) > len(rows) / 3:
        for row in rows[rows.index(numbered[0]) :]:
            roll, *rest = _filled(row)
            yield row.number, {"roll": roll, "text": ", ".join(rest)}
        return
    if all(map(_is_numbered, rows)) and not all(row.cells[-1].isdecimal() for row in rows):
        raise Refused("it has ranges and no results; put those in the next column")
    if rows and all(len(_filled(row)) > 1 and RANGE.fullmatch(row.cells[-1]) for row in rows[-2:]):
        raise Refused("its last column has numbers; add headings, such as “result” and “weight”")
    # Only an empty row under it tells a list's title from its first result.
    stands_apart = len(rows) > 2 and rows[0].number + 1 < rows[1].number == rows[2].number - 1
    for row in rows[titled and stands_apart :]:
        yield row.number, {"text": ", ".join(_filled(row))}


def _with_numbers_apart(rows: list[Row]) -> list[Row]:
    """A table that was pasted from a page has `1-4 Bricks` in one cell, unlike `20 arrows`."""
    found = {row: _RUN_IN.fullmatch(", ".join(_filled(row))) for row in rows}
    apart = {row: Row(row.number, m.group("roll", "text")) for row, m in found.items() if m}
    rolls = [row.cells[0] for row in apart.values()]
    counts_up = rolls == [str(number) for number in range(1, len(rolls) + 1)]
    if 2 * len(apart) <= len(rows) or (all(map(str.isdecimal, rolls)) and not counts_up):
        return rows
    return [apart.get(row, row) for row in rows]


def _faults(line: dict[str, Any]) -> Iterator[str]:
    if "roll" in line:
        try:
            span(line["roll"])
        except ValueError as error:
            yield str(error) if line["roll"] else "it has no range; add one, or remove the row"
    if not re.fullmatch(r"0*[1-9][0-9]{0,4}", weight := line.get("weight", "1")):
        yield f"its weight is “{weight[:60]}”; write a whole number from 1 to 99999"
    if "weight" in line and is_total(line["text"]):
        yield "it is a total, which would be rolled like a result; remove the row"
    if not line["text"]:
        yield "it has no result; add one, or remove the row"


def _role(heading: str) -> str:
    return "roll" if _dice(heading) else _ROLES.get(fold(heading), "")


def _dice(heading: str) -> str:
    """Of `d20`, `Roll (2d6)` or `d100 roll`."""
    dice = re.sub(r"roll|[()]", "", heading.casefold()).strip()
    return dice if DICE.fullmatch(dice) else ""


def _is_numbered(row: Row) -> bool:
    first = " ".join(_filled(row)[0].split())
    return bool(RANGE.fullmatch(first)) or is_date(first) or first.replace("/", "").isdecimal()


def _filled(row: Row) -> list[str]:
    return list(filter(None, row.cells))
