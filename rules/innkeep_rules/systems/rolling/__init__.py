"""/roll: dice, and a character's checks and saves by name."""

from .rolls import RollDice, Rolled, named_tests, system

__all__ = ["RollDice", "Rolled", "named_tests", "system"]
