"""When to write."""

import asyncio

GATHER_SECONDS = 0.01


class Pace:
    """While commands overlap, writes wait for a common moment. A lone command never waits.

    One server's decisions then share a sync, and all servers' writes share a trip to a thread.
    """

    def __init__(self) -> None:
        self.unwritten = 0
        """Decisions on their way to disk, over all servers."""
        self._moment = asyncio.Event()
        self._moment.set()

    async def wait(self) -> None:
        if self._moment.is_set() and self.unwritten > 1:
            self._moment.clear()
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self._moment.set)
        await self._moment.wait()
