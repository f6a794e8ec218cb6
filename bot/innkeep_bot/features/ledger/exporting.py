"""The ledger as CSV files that a spreadsheet opens as they are."""

import asyncio
import time
from collections.abc import Iterable
from decimal import Decimal
from itertools import chain
from typing import NamedTuple

from innkeep_bot.store import Books
from innkeep_content.rows import as_csv
from innkeep_rules.systems.ledger import COIN, XP, Account, Line, channel_keeping
from innkeep_rules.systems.scenes import channel_of

from .naming import Directory

FULL = 7 * 2**20
"""Limit on gear: one part of a ledger that is exported, in bytes.

Discord takes 10 MiB. The rest is for the last lines read, and for the totals.
"""
LINES_AT_ONCE = 1000

_CHANGES = (
    "Line", "When (UTC)", "Name", "Player", "Kind", "Item", "Change", "Balance", "Why", "By",
    "Channel",
)  # fmt: skip
_KINDS = {XP: "XP", COIN: "Gold (gp)"}
_TOTALS = ("Name", "Player", "Level", "XP", "Gold (gp)", "Items", "Channel")


class Part(NamedTuple):
    data: bytes
    lines: int
    stopped_at: int
    """The number of its last line, if there are more."""


async def changes(books: Books, after: int, names: Directory) -> Part:
    data, count = bytearray(as_csv([_CHANGES])), 0
    while found := await books.lines_after(after, LINES_AT_ONCE):
        if len(data) >= FULL:
            return Part(bytes(data), count, after)
        await names.look_up(user for _, line in found for user in (line.user, line.owner))
        rows = (_change(*each, names) for each in found)
        data += await asyncio.to_thread(as_csv, rows, first=False)
        after, count = found[-1][0], count + len(found)
    return Part(bytes(data), count, 0)


async def totals(books: Books, names: Directory) -> bytes:
    accounts = await books.accounts()
    await names.look_up(account.owner for account in accounts)
    rows = (_total(account, names) for account in accounts)
    return await asyncio.to_thread(as_csv, chain([_TOTALS], rows))


def _change(number: int, line: Line, names: Directory) -> Iterable[object]:
    when = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(line.at))
    kind, amounts = _KINDS.get(line.kind, "Item"), (line.change, line.balance)
    whose = line.name, names.member(line.owner)
    by = names.member(line.user), names.channel(channel_of(line.scene))
    shown = map(_gold, amounts) if line.kind == COIN else amounts
    return number, when, *whose, kind, line.item, *shown, line.why, *by


def _total(account: Account, names: Directory) -> Iterable[object]:
    wealth = account.level, account.xp, _gold(account.copper), account.items
    kept_in = names.channel(channel_keeping(account.key))
    return account.name, names.member(account.owner), *wealth, kept_in


def _gold(copper: int) -> Decimal:
    return Decimal(copper) / 100
