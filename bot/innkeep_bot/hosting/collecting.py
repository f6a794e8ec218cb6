"""Collecting cyclic garbage in short steps."""

import gc
import sys
from itertools import count

SWEEP_EVERY = 0.2
SWEEPS_TO_A_WEIGHING = 1500
GROWTH = 1.25


class Collector:
    """It stands in for Python's own schedule, which goes by net growth.

    A full cache replaces its objects without growing, so they pile up unexamined, and one
    collection of them held the event loop for 300 ms. A sweep sees only what is new since the last.
    """

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()  # Code and content last as long as the process, so collections can skip them.
        self._sweeps = count(1)
        self._blocks = sys.getallocatedblocks()

    async def sweep(self) -> None:
        """Reference counts free nearly all that is old, so it is examined only if memory grows."""
        gc.collect(1)
        is_time = next(self._sweeps) % SWEEPS_TO_A_WEIGHING == 0
        if is_time and sys.getallocatedblocks() > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
