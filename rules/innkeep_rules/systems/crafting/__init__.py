"""Recipes, machines and tools."""

from . import loops
from .browsing import CraftOffered, Method, WorkshopShown
from .making import Craft, Crafted, Unload
from .schema import MACHINES, RECIPES, system
from .tools import tool_level, wield

__all__ = [
    "MACHINES",
    "RECIPES",
    "Craft",
    "CraftOffered",
    "Crafted",
    "Method",
    "Unload",
    "WorkshopShown",
    "loops",
    "system",
    "tool_level",
    "wield",
]
