"""Every change to XP, coin and items."""

from .access import LedgerOpened, OpenLedger, Scope
from .accounts import COIN, ITEM, XP, Account, Party, channel_keeping, stash_here, system
from .booking import Booking, Line, book
from .causes import Explaining

__all__ = [
    "COIN",
    "ITEM",
    "XP",
    "Account",
    "Booking",
    "Explaining",
    "LedgerOpened",
    "Line",
    "OpenLedger",
    "Party",
    "Scope",
    "book",
    "channel_keeping",
    "stash_here",
    "system",
]
