"""The numbers down the side of a table, and the dice at their head."""

import re
from typing import NamedTuple, Self

RANGE = re.compile(r"(?:([0-9]{1,4}) ?(?:--?|[\u2010-\u2015−]|to) ?)?([0-9]{1,4})(?:\.0*)?")
DICE = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,3}|%)(?: ?([-+]) ?([0-9]{1,3}))?", re.IGNORECASE)

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?:[ T][\d:]+)?"
    rf"|\d\d?[-. ]+{_MONTH}[-. \d]*|{_MONTH}[-. ]+\d+",
    re.IGNORECASE,
)
_DATE_AS_A_NUMBER = re.compile(r"\d\d?/\d\d?|[345]\d{4}")


class Span(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    @classmethod
    def of_dice(cls, dice: re.Match[str]) -> Self:
        count, sides = int(dice[1] or 1), int(dice[2].replace("%", "100"))
        bonus = int(dice[3] + dice[4]) if dice[3] else 0
        return cls(count + bonus, count * sides + bonus)


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def span(text: str, after: int = 0) -> Span:
    """Zeros are a die's highest face, and a spreadsheet cuts `00` to the `0` that is `after` 99."""
    found = RANGE.fullmatch(" ".join(text.split()))
    if not found and (is_date(text) or _DATE_AS_A_NUMBER.fullmatch(text)):
        raise ValueError(
            f"“{text}” is a date, which a spreadsheet makes of a range such as 1-4;"
            " format the column as text, and type the range again"
        )
    if not found:
        raise ValueError(f"“{text[:60]}” is not a range; write it as 7, 01-04 or 96-00")
    first, last = found.groups()
    high, before = int(last), int(first or after)
    if not high and (before or len(last) > 1):
        high = 10 ** max(len(last), len(str(before)))
    low = high if first is None else int(first)
    if low > high:
        raise ValueError(f"“{text}” runs backwards; write it as {high}-{low}")
    return Span(low, high)
