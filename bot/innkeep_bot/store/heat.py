"""How much a server has been used of late."""

import math
from time import monotonic

HALF_LIFE = 10
ONE_USE = 0.05
"""Seconds. A command comes to its server more than once."""


class Heat:
    """Every use counts, and fades, so that passers-by do not push out a server in steady use."""

    def __init__(self) -> None:
        self.rank = -math.inf
        """The logarithm of its uses, where a later one is worth more, so no rank needs lowering."""
        self._used = -math.inf

    def add_a_use(self) -> None:
        if (now := monotonic()) - self._used > ONE_USE:
            self._used, worth = now, now / HALF_LIFE
            self.rank = worth + math.log2(1 + 2 ** (self.rank - worth))
