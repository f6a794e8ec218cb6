"""The ledger is read from the store, a page at a time, once the rules have said how much of it."""

from typing import Literal, assert_never

from discord import Guild

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.store import Books
from innkeep_bot.ui.card import Card, Upload
from innkeep_bot.ui.features import Feature, Press
from innkeep_rules.kernel import READ, Intent
from innkeep_rules.systems.ledger import LedgerOpened, OpenLedger

from . import cards, exporting
from .naming import Directory

feature = Feature()

View = Literal["changes", "totals", "csv"]
LINES_ON_A_PAGE = 10
ACCOUNTS_ON_A_PAGE = 20


@feature.control("ledger", private=True, in_place=True)
def turn_to(press: Press, of: str, view: str, place: str) -> Intent:
    return ReadLedger(of=of, view=view, place=int(place), server=press.server)


@feature.control("ledger-csv", private=True)
def export(press: Press, of: str, place: str) -> Intent:
    return ReadLedger(of=of, view="csv", place=int(place), server=press.server)


class ReadLedger(Errand):
    policy = READ

    of: str = ""
    view: View = "changes"
    place: int = 0
    """The newest line to show, the number of accounts to skip, or the last line exported."""
    server: Guild | None = None

    async def run(self, visit: Visit) -> Card:
        (opened,) = (await visit.submit(OpenLedger(of=self.of))).views
        assert isinstance(opened, LedgerOpened)
        books, of = Books(visit.server, opened.scope), opened.handle
        match self.view:
            case "changes":
                return await _changes(books, of, self.place, Directory(self.server))
            case "totals":
                return await _totals(books, of, self.place)
            case "csv":
                return await _files(books, of, self.place, Directory(self.server))
            case _:
                assert_never(self.view)


async def _changes(books: Books, of: str, newest: int, names: Directory) -> Card:
    found = await books.lines_back_from(newest, LINES_ON_A_PAGE + 1)
    shown, older = found[:LINES_ON_A_PAGE], found[LINES_ON_A_PAGE:]
    newer = await books.lines_after(newest, LINES_ON_A_PAGE) if newest else []
    await names.look_up(line.user for _, line in shown)
    card = cards.changes(books.scope, [line for _, line in shown], names)
    card.offer(
        turn_to.button("Newer", of, "changes", newer[-1][0]) if newer else None,
        turn_to.button("Older", of, "changes", older[0][0]) if older else None,
        turn_to.button("Totals", of, "totals", 0),
        export.button("Export CSV", of, 0),
    )
    return card


async def _totals(books: Books, of: str, skip: int) -> Card:
    accounts, end = await books.accounts(), skip + ACCOUNTS_ON_A_PAGE
    card = cards.totals(books.scope, accounts[skip:end], accounts)
    card.offer(
        turn_to.button("Previous", of, "totals", skip - ACCOUNTS_ON_A_PAGE) if skip else None,
        turn_to.button("Next", of, "totals", end) if end < len(accounts) else None,
        turn_to.button("Changes", of, "changes", 0),
        export.button("Export CSV", of, 0),
    )
    return card


async def _files(books: Books, of: str, after: int, names: Directory) -> Card:
    part = await exporting.changes(books, after, names)
    card = cards.exported(books.scope, part.lines, whole=not (after or part.stopped_at))
    card.files[f"ledger-after-{after}.csv" if after else "ledger.csv"] = Upload(part.data)
    if not after:
        card.files["totals.csv"] = Upload(await exporting.totals(books, names))
    if part.stopped_at:
        card.offer(export.button("Export the next part", of, part.stopped_at))
    return card
