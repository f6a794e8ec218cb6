"""Stock, buying, selling and chests."""

from .browsing import ShopOffered, ShopShown, Ware
from .chests import ChestOffered, ChestShown, Stow, Stowed, own_chest
from .dealing import Buy, Dealt, Sell
from .places import NoneHere, Places, is_here, place_faults, point_the_way
from .state import SHOPS, asked, offered, stock_of, system

__all__ = [
    "SHOPS",
    "Buy",
    "ChestOffered",
    "ChestShown",
    "Dealt",
    "NoneHere",
    "Places",
    "Sell",
    "ShopOffered",
    "ShopShown",
    "Stow",
    "Stowed",
    "Ware",
    "asked",
    "is_here",
    "offered",
    "own_chest",
    "place_faults",
    "point_the_way",
    "stock_of",
    "system",
]
