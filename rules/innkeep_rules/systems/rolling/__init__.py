"""/roll: dice, and a character's checks, saves and macros by name."""

from .macros import Macros, MacrosListed, SetMacro, keep_macro, macros_of, system
from .rolls import RollDice, Rolled, named_tests, spelled_out

__all__ = [
    "Macros",
    "MacrosListed",
    "RollDice",
    "Rolled",
    "SetMacro",
    "keep_macro",
    "macros_of",
    "named_tests",
    "spelled_out",
    "system",
]
