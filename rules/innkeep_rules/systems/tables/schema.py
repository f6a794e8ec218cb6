"""A roll table as it is written, and what can be wrong with one."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field, TypeAdapter, field_validator

from innkeep_rules.dice import DiceError, parse
from innkeep_rules.kernel import Catalogue, Domain, Model, System, fold, per_catalogue, suggest
from innkeep_rules.vocabulary import Entry

from .ranges import DICE, Span, span

system = System(__package__)

MOST_ROWS = 1000
"""Limit on roll tables: rows in a table."""
DEEPEST = 8
"""Limit on roll tables: tables within tables, in one result."""
MOST_ROLLS = 50
"""Limit on roll tables: rolls in one result. The rest is left as written, and the card says so."""

BRACKETED = re.compile(r"\[\[([^\[\]]{1,200})\]\]")
"""Dice, or another table."""


class WrittenRow(Model):
    """One result of a roll table."""

    roll: str | int | None = None
    """The number or range that gives it, such as `2-6`."""
    weight: int = Field(default=1, ge=1, le=99_999)
    """In place of `roll`: how many faces of the die give it."""
    text: str = Field(min_length=1, max_length=1000)
    """The result. Dice in it are rolled, and `[[Name]]` rolls on another table."""


class Row(Model):
    low: int
    high: int
    text: str

    @property
    def span(self) -> Span:
        return Span(self.low, self.high)


_WRITTEN = TypeAdapter(list[WrittenRow])


def _numbered(written: object) -> list[Row]:
    """A row with no `roll` takes the next numbers, as many as its weight."""
    if not isinstance(written, list) or not 0 < len(written) <= MOST_ROWS:
        raise ValueError(
            f"A table has a list of 1 to {MOST_ROWS:,} rows; add one, or split the table"
        )
    rows, high = [], 0
    for row in _WRITTEN.validate_python(
        [{"text": r} if isinstance(r, str) else r for r in written]
    ):
        low, high = (high + 1, high + row.weight) if row.roll is None else span(str(row.roll), high)
        rows.append(Row(low=low, high=high, text=row.text))
    return sorted(rows, key=lambda row: row.span)


class RollTable(Entry):
    """A table to roll on with /table."""

    dice: str = ""
    """Such as 2d6. Without it, one die with a face for each number."""
    secret: bool = False
    """Only a GM can see it or roll on it."""
    rows: Annotated[
        tuple[Row, ...], BeforeValidator(_numbered, json_schema_input_type=list[str | WrittenRow])
    ]
    """Its results. A plain text is a row of weight 1."""

    @field_validator("dice")
    @classmethod
    def _is_plain(cls, dice: str) -> str:
        if dice and not DICE.fullmatch(dice):
            raise ValueError("A table's dice are written as d20, 2d6 or 1d8+2")
        return dice

    @property
    def reach(self) -> Span:
        if dice := DICE.fullmatch(self.dice):
            return Span.of_dice(dice)
        return Span(min(self.rows[0].low, 1), max(row.high for row in self.rows))

    @property
    def notation(self) -> str:
        if self.dice:
            return self.dice
        low, high = self.reach
        return f"1d{high}" if low else f"1d{high + 1}-1"

    def misnumbered(self) -> Iterator[str]:
        """Every number that its dice can give must have one row."""
        reach = self.reach
        covered, by = reach.low - 1, ""
        for row in self.rows:
            named = f"{row.span} “{row.text[:30]}”"
            if row.low < reach.low or row.high > reach.high:
                yield f"{named} is beyond {self.notation}, which gives {reach}; change one of them"
            elif row.low <= covered:
                yield f"{named} overlaps {by}; renumber one, or if they are weights, head them so"
            elif row.low > covered + 1:
                hint = "" if by or self.dice else ", or head the ranges with their dice, as in 2d6"
                yield f"there is a gap at {Span(covered + 1, row.low - 1)}; add a row for it{hint}"
            if row.high > covered:
                covered, by = row.high, named
        if covered < reach.high:
            yield f"there is a gap at {Span(covered + 1, reach.high)}; add a row for it"


def _faults(table: RollTable, catalogue: Catalogue) -> Iterator[str]:
    yield from (f"rows: {fault}" for fault in table.misnumbered())
    known = keys_by_name(catalogue)
    for inner in dict.fromkeys(i for row in table.rows for i in BRACKETED.findall(row.text)):
        try:
            if fold(inner) not in known:
                parse(inner)
        except DiceError:
            hint = "".join(f"; did you mean {name}?" for name in suggest(inner, known, 1))
            yield f"rows: [[{inner}]] is neither dice nor a table{hint or '; upload that one too'}"


TABLES: Domain[RollTable] = system.reads(Domain("tables", RollTable, _faults))


@per_catalogue
def keys_by_name(catalogue: Catalogue) -> dict[str, str]:
    """Each table's id, by that id and by its name, folded."""
    tables = catalogue[TABLES].items()
    return {fold(name): key for key, table in tables for name in (getattr(table, "name", key), key)}
