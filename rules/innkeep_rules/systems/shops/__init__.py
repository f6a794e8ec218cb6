"""Stock, buying, selling and chests."""

from .browsing import ShopOffered, ShopShown, Ware
from .chests import ChestOffered, ChestShown, Stow, Stowed, own_chest
from .dealing import Buy, Dealt, Sell
from .places import NoneHere, Places, place_faults, places_of, point_the_way, standing_here
from .schema import SHOPS, asked, offered, stock_of, system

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
    "offered",
    "own_chest",
    "place_faults",
    "places_of",
    "point_the_way",
    "standing_here",
    "stock_of",
    "system",
]
