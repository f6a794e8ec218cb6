"""The one place where changes enter the ledger.

It compares what a decision read with what it wrote. So no system has to report anything, and an
undo is booked like any other change. Lines are not records, so undo never touches one.
"""

from typing import NamedTuple

from innkeep_rules.kernel import Outcome, State

from .accounts import SOURCES, Account, account_in, holdings
from .causes import Causes


class Line(NamedTuple):
    at: int
    """On the wall clock."""
    user: int
    """0 where only time passed."""
    scene: str
    account: str
    name: str
    owner: int | None
    kind: str
    item: str
    change: int
    balance: int
    why: str


class Booking(NamedTuple):
    lines: list[Line]
    accounts: list[Account]
    """Those that changed, as they now stand."""
    closed: list[str]


def book(state: State, outcome: Outcome) -> Booking | None:
    """`state` is as it was before the outcome."""
    keys = {row.key: None for row in outcome.rows if row.kind in SOURCES}
    if not keys:
        return None
    booking, causes = Booking([], [], []), Causes(outcome)
    occasion = outcome.wall, outcome.caller.user, outcome.chapters[0].scene
    for key in keys:
        before, after = state.records[key], outcome.records[key]
        old, new = account_in(key, before), account_in(key, after)
        if not (account := new or old):
            continue
        if not new:
            booking.closed.append(key)
        elif new != old:
            booking.accounts.append(new)
        had, has = holdings(old, before), holdings(new, after)
        for asset in had | has:
            balance = has.get(asset, 0)
            if change := balance - had.get(asset, 0):
                whose, why = (key, account.name, account.owner), causes.of(key, asset)
                booking.lines.append(Line(*occasion, *whose, *asset, change, balance, why))
    return booking if any(booking) else None
