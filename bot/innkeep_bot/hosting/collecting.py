"""Collecting cyclic garbage in short steps."""

import gc
import sys
from itertools import count
from time import thread_time

SWEEP_EVERY = 0.2
SWEEPS_TO_A_WEIGHING = 1500
GROWTH = 1.25
COSTLY = 0.004
SKIPS = 7
"""After a sweep that took that many seconds and found nothing, this many are left out."""


class Collector:
    """It stands in for Python's own schedule, which goes by net growth.

    A full cache replaces its objects without growing, so they pile up unexamined, and one
    collection of them held the event loop for 300 ms. A sweep sees only what is new since the last.
    """

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()  # Code and content last as long as the process, so collections can skip them.
        self._sweeps = count(1)
        self._skips = 0
        self._has_skipped = False
        self._blocks = sys.getallocatedblocks()

    async def sweep(self) -> None:
        """Reference counts free nearly all that is old, so it is examined only if memory grows."""
        self._sweep_the_new()
        is_time = next(self._sweeps) % SWEEPS_TO_A_WEIGHING == 0
        if is_time and sys.getallocatedblocks() > GROWTH * self._blocks:
            self._sweep_the_old()
            self._blocks = sys.getallocatedblocks()

    def _sweep_the_new(self) -> None:
        if self._skips:
            self._skips, self._has_skipped = self._skips - 1, True
            gc.freeze()
            return
        begun = thread_time()
        if not gc.collect(1) and thread_time() - begun > COSTLY:
            self._skips = SKIPS

    def _sweep_the_old(self) -> None:
        if self._has_skipped:
            gc.unfreeze()
        gc.collect()
        if self._has_skipped:
            gc.freeze()
