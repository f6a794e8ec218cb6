"""Reading an upload in a process of its own. In a thread, it would hold up every server's play."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import TypeVar

from innkeep_rules.kernel import Refused

T = TypeVar("T")


class Reader:
    """One upload at a time, since the largest take hundreds of megabytes while they are read."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._queue = ThreadPoolExecutor(1, noun)

    async def __call__(self, read: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._queue, self._apart, read)

    def _apart(self, read: Callable[[], T]) -> T:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            try:
                return process.submit(read).result()
            except BrokenExecutor as error:
                why = f"That {self._noun} could not be read to its end. Try a smaller one."
                raise Refused(why) from error
