"""When to write."""

import asyncio
from time import perf_counter

GATHER_SECONDS = 0.01


class Pace:
    """While commands overlap, writes wait for a common moment. A lone command never waits.

    A server's decisions then share one sync, and the databases' threads run together while the
    event loop has little to do, and not in turns with it for the interpreter's lock.
    """

    def __init__(self) -> None:
        self.unwritten = 0
        """Decisions on their way to disk, over all servers."""
        self._moment = 0.0

    async def wait(self) -> None:
        now = perf_counter()
        if now >= self._moment and self.unwritten > 1:
            self._moment = now + GATHER_SECONDS
        if now < self._moment:
            await asyncio.sleep(self._moment - now)
