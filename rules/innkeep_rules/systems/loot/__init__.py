"""Treasure to claim, the party's stash, and trades."""

from . import topics
from .claiming import Claim, DiscardTheRest, LootTaken, SplitCoin, StashTheRest
from .piles import DropLoot, LootFound, Lot, Pile, PileShown, ShowLoot, leave
from .spoils import AwardSpoils, SpoilsOffered
from .stashing import NameParty, PartyNamed, ShowStash, StashShown, StashUsed, UseStash
from .state import system
from .terms import Side, Ware
from .trading import AnswerTrade, OfferTrade, Trade, TradeCalledOff, Traded, TradeShown

__all__ = [
    "AnswerTrade",
    "AwardSpoils",
    "Claim",
    "DiscardTheRest",
    "DropLoot",
    "LootFound",
    "LootTaken",
    "Lot",
    "NameParty",
    "OfferTrade",
    "PartyNamed",
    "Pile",
    "PileShown",
    "ShowLoot",
    "ShowStash",
    "Side",
    "SplitCoin",
    "SpoilsOffered",
    "StashShown",
    "StashTheRest",
    "StashUsed",
    "Trade",
    "TradeCalledOff",
    "TradeShown",
    "Traded",
    "UseStash",
    "Ware",
    "leave",
    "system",
    "topics",
]
