"""The dice language. Exact odds are in `odds`, left out here because icepool is slow to import."""

from innkeep_rules.dice.errors import DiceError
from innkeep_rules.dice.expression import Expression, parse
from innkeep_rules.dice.request import Request, read
from innkeep_rules.dice.roll import Roll, Throw
from innkeep_rules.dice.source import Dice, Scripted, Tape

__all__ = [
    "Dice",
    "DiceError",
    "Expression",
    "Request",
    "Roll",
    "Scripted",
    "Tape",
    "Throw",
    "parse",
    "read",
]
