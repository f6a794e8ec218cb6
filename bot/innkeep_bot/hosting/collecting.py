"""Collecting cyclic garbage in short steps. While the bot serves, nothing else steers `gc`."""

import asyncio
import gc
import logging
import sys
from itertools import count
from time import thread_time

SWEEP_EVERY = 0.2
MOST_AT_ONCE = 15_000
"""Objects in one collection. Each takes up to 1.5 µs, for which the event loop is held."""
BREATH = 0.001
"""Seconds between two collections of one sweep, in which the event loop has a turn."""
COSTLY = 0.004
SKIPS = 7
"""After a sweep that took that many seconds and found nothing, this many are left out."""
SWEEPS_TO_A_WEIGHING = 1500
BUDGET = 3_600_000
"""Blocks of memory: twice what a thousand busy servers use."""
GROWTH = 1.25

log = logging.getLogger(__name__)


class Collector:
    """It stands in for Python's own schedule, whose full collections take up to a second.

    Whatever is too much to examine quickly is frozen, which hides it from every collection.
    That is nearly all code, content and records, and reference counts still free those.
    """

    def __init__(self) -> None:
        self._sweeps = count(1)
        self._skips = 0
        self._blocks = sys.getallocatedblocks()

    def take_over(self) -> None:
        gc.disable()
        gc.freeze()

    async def sweep(self) -> None:
        if self._skips or _objects_in(0) > MOST_AT_ONCE:
            self._skips = max(0, self._skips - 1)
            gc.freeze()
        else:
            self._sweep_the_new()
            await self._sweep_the_survivors()
        if next(self._sweeps) % SWEEPS_TO_A_WEIGHING == 0 and sys.getallocatedblocks() > BUDGET:
            self.collect_the_frozen()

    def collect_the_frozen(self) -> None:
        """If memory has grown. It is for when nobody can play, or memory would run out."""
        if sys.getallocatedblocks() > GROWTH * self._blocks:
            begun = thread_time()
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._blocks = sys.getallocatedblocks()
            log.info("Collected all garbage in %d ms", 1000 * (thread_time() - begun))

    def _sweep_the_new(self) -> None:
        begun = thread_time()
        if not gc.collect(1) and thread_time() - begun > COSTLY:
            self._skips = SKIPS

    async def _sweep_the_survivors(self) -> None:
        """Such as an interaction that took a while. They wait until there are enough of them."""
        if _objects_in(2) < MOST_AT_ONCE / 2:
            return
        await asyncio.sleep(BREATH)
        if (survivors := _objects_in(None)) <= MOST_AT_ONCE:
            survivors -= gc.collect()
        if survivors > MOST_AT_ONCE / 4:
            gc.freeze()


def _objects_in(generation: int | None) -> int:
    """In one call to C, so that no other thread runs while the list exists.

    It would hold a tuple that the thread is building, which Python then fails to lengthen.
    """
    return sum(map(len, map(gc.get_objects, [generation])))
