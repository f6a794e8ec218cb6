"""The ledger as CSV files that a spreadsheet opens as they are."""

import asyncio
import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from datetime import UTC, datetime
from decimal import Decimal
from typing import NamedTuple

from innkeep_bot.store import Books
from innkeep_rules.systems.ledger import COIN, XP, Account, Line, channel_keeping
from innkeep_rules.systems.scenes import channel_of

FULL = 7 * 2**20
"""Discord takes 10 MiB. The rest is for the last lines read, and for the totals."""
LINES_AT_ONCE = 1000

_CHANGES = (
    "Line", "When (UTC)", "Name", "Player", "Kind", "Item", "Change", "Balance", "Why", "By",
    "Channel",
)  # fmt: skip
_TOTALS = ("Name", "Player", "Level", "XP", "Gold (gp)", "Items", "Channel")
# In some countries a spreadsheet ignores our quotes and starts a cell at a semicolon.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


class Part(NamedTuple):
    data: bytes
    lines: int
    stopped_at: int
    """The number of its last line, if there are more."""


async def changes(books: Books, after: int) -> Part:
    data, count = bytearray(BOM_UTF8 + _csv([_CHANGES])), 0
    while found := await books.lines_after(after, LINES_AT_ONCE):
        if len(data) >= FULL:
            return Part(bytes(data), count, after)
        data += await asyncio.to_thread(_csv, (_change(*each) for each in found))
        after, count = found[-1][0], count + len(found)
    return Part(bytes(data), count, 0)


async def totals(books: Books) -> bytes:
    rows = map(_total, await books.accounts())
    return BOM_UTF8 + _csv([_TOTALS]) + await asyncio.to_thread(_csv, rows)


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    """An apostrophe keeps text from being read as a formula. Numbers stay numbers."""
    csv.writer(text := io.StringIO()).writerows(
        [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode()


def _change(number: int, line: Line) -> Iterable[object]:
    when = f"{datetime.fromtimestamp(line.at, UTC):%Y-%m-%d %H:%M:%S}"
    kind = {XP: "XP", COIN: "Gold (gp)"}.get(line.kind, "Item")
    amounts = [_gold(n) if line.kind == COIN else n for n in (line.change, line.balance)]
    by = _id("@", line.user), _id("#", channel_of(line.scene) if line.scene else None)
    return number, when, line.name, _id("@", line.owner), kind, line.item, *amounts, line.why, *by


def _total(account: Account) -> Iterable[object]:
    wealth = account.level, account.xp, _gold(account.copper), account.items
    return account.name, _id("@", account.owner), *wealth, _id("#", channel_keeping(account.key))


def _gold(copper: int) -> Decimal:
    return Decimal(copper) / 100


def _id(sign: str, number: int | None) -> str:
    """As Discord writes it, since a spreadsheet would round so long a number."""
    return f"<{sign}{number}>" if number else ""
