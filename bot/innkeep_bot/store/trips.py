"""Taking SQLite's work to threads, so that the event loop never waits for the disk."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

THREADS = 12
"""As many files can sync at once."""
PATIENCE = 0.02
"""Seconds that a write waits for those before it on a shared trip."""

T = TypeVar("T")
Write = Callable[[], object]


class Trips:
    """Waking a thread, and being woken by it, costs as much as a small commit and its sync do.

    So the writes that set out at one moment go on one thread, whichever files they are for.
    """

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="sqlite")
        self._latest: _Trip | None = None

    def alone(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work)

    def shared(self, write: Write) -> asyncio.Future[None]:
        if not self._latest or self._latest.has_left:
            self._latest = _Trip(self._threads)
        return self._latest.take(write)


class _Trip:
    """It leaves at the event loop's next pass."""

    def __init__(self, threads: ThreadPoolExecutor) -> None:
        self.has_left = False
        self._threads = threads
        self._waiting: deque[tuple[Write, asyncio.Future[None]]] = deque()
        self._done: deque[tuple[Exception | None, asyncio.Future[None]]] = deque()
        self._loop = asyncio.get_running_loop()
        self._loop.call_soon(self._leave)

    def take(self, write: Write) -> asyncio.Future[None]:
        self._waiting.append((write, ending := self._loop.create_future()))
        return ending

    def _leave(self) -> None:
        self.has_left = True
        if len(self._waiting) > 1:
            self._loop.call_later(PATIENCE, self._break_up)
        self._threads.submit(self._work)

    def _break_up(self) -> None:
        """A slow disk, a large write or a locked file must not hold up the others."""
        for _ in range(len(self._waiting)):
            self._threads.submit(self._work)
        self._report()

    def _work(self) -> None:
        with suppress(IndexError):  # None is left.
            while True:
                write, ending = self._waiting.popleft()
                self._done.append((_failure_of(write), ending))
        self._loop.call_soon_threadsafe(self._report)

    def _report(self) -> None:
        while self._done:
            error, ending = self._done.popleft()
            if ending.cancelled():
                continue
            if error:
                ending.set_exception(error)
            else:
                ending.set_result(None)


def _failure_of(write: Write) -> Exception | None:
    try:
        write()
    except Exception as error:  # noqa: BLE001  Whoever waits for the write raises it.
        return error
    return None
