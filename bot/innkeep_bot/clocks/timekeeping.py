"""The time of day, as far as the host's clock can be trusted."""

import logging
import sys
import time
from collections.abc import Callable
from functools import partial

TOLERANCE = 2
"""Seconds. A smaller difference is drift, and is followed at once."""
SETTLES_AFTER = 600
"""Limit on the process: how long a jump of the host's clock is ignored, in seconds."""

if sys.platform == "linux":
    _elapsed: Callable[[], float] = partial(time.clock_gettime, time.CLOCK_BOOTTIME)
else:
    _elapsed = time.monotonic

log = logging.getLogger(__name__)


class SteadyClock:
    """It ignores a jump of the host's clock, unless that lasts and so was a correction."""

    def __init__(
        self, wall: Callable[[], float] = time.time, elapsed: Callable[[], float] = _elapsed
    ) -> None:
        self.on_leap: Callable[[int, int], None] = lambda _before, _after: None
        self._wall, self._elapsed = wall, elapsed
        self._offset = self._latest_offset = wall() - elapsed()
        self._jumped_at = 0.0

    def __call__(self) -> float:
        elapsed = self._elapsed()
        offset = self._wall() - elapsed
        if abs(offset - self._latest_offset) > TOLERANCE:
            log.warning("The host's clock has jumped by %+d s", offset - self._latest_offset)
            self._jumped_at = elapsed
        self._latest_offset = offset
        if abs(offset - self._offset) <= TOLERANCE:
            self._offset = offset
        elif elapsed - self._jumped_at >= SETTLES_AFTER:
            log.warning("The host's clock has stayed so, and Innkeep now goes by it")
            before, self._offset = self._offset, offset
            self.on_leap(int(elapsed + before), int(elapsed + offset))
        return elapsed + self._offset
