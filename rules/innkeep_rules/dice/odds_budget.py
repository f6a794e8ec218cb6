"""Limits the work of exact odds. Each step is priced before it is taken."""

import icepool  # type: ignore[import-untyped, unused-ignore]

from innkeep_rules.dice.errors import DiceError
from innkeep_rules.dice.nodes import Value

MAX_STEPS = 1_000_000
"""Limit on dice: steps of work for /odds."""
MAX_OUTCOMES = 10_000
"""Limit on dice: different totals for /odds."""
EXPLOSION_DEPTH = 9
"""Limit on dice: explosions of one die that /odds follows."""

Die = icepool.Die[Value]


class Budget:
    """A step is about the work of adding one pair of outcomes."""

    def __init__(self) -> None:
        self.left = MAX_STEPS
        self.cut_off = False

    def spend(self, steps: int, outcomes: int = 0) -> None:
        self.left -= steps + 20 * outcomes
        if self.left < 0 or outcomes > MAX_OUTCOMES:
            raise DiceError("Exact odds for that would take too long. Try fewer or smaller dice.")


def weight(denominator_bits: int) -> int:
    """How much dearer a step is when its chances are very long integers."""
    return 1 + denominator_bits // 1000
