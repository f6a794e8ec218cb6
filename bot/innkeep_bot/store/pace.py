"""When to write."""

import asyncio
from collections import deque
from time import monotonic

GATHER_SECONDS = 0.01
BUSY_AT = 4
"""Decisions within that time. Below it, nothing waits."""


class Pace:
    """In a busy process, writes wait for a common moment.

    A server's decisions then share one sync, and the databases' threads run together while the
    event loop has little to do, and not in turns with it for the interpreter's lock.
    """

    def __init__(self) -> None:
        self._recent: deque[float] = deque([0.0], maxlen=BUSY_AT)
        self._moment: asyncio.Event | None = None

    def count(self) -> None:
        self._recent.append(monotonic())

    async def wait(self) -> None:
        if self._moment is None and monotonic() - self._recent[0] < GATHER_SECONDS:
            self._moment = asyncio.Event()
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self._release)
        if self._moment:
            await self._moment.wait()

    def _release(self) -> None:
        assert self._moment
        self._moment.set()
        self._moment = None
