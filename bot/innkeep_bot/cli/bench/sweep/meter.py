"""What one interaction costs a process."""

import asyncio
import re
import time
from collections.abc import Awaitable
from pathlib import Path
from typing import NamedTuple, TypeVar

import psutil

from innkeep_bot.cli.bench.loopback import BotProcess

T = TypeVar("T")

_GLANCE = 0.004
_RESTING = 0.1
"""The share of a core below which a process has nothing left to do."""


class Cost(NamedTuple):
    """In milliseconds."""

    cpu: float
    held: float = 0
    faults: str = ""
    """Any traceback that was logged meanwhile."""


class Sample(NamedTuple):
    path: str
    given: str
    cost: Cost
    refusal: str = ""


class Meter:
    def __init__(self, bot: BotProcess) -> None:
        self._bot, self._usage = bot, bot.usage

    async def cost_of(self, work: Awaitable[T]) -> tuple[T, Cost]:
        """It includes whatever follows the reply, such as a post to the channel."""
        read = len(self._bot.log)
        before = self._own() + spent_by_children(self._usage)
        result = await work
        await self._rest()
        cpu = self._own() + spent_by_children(self._usage) - before
        logged = self._bot.log[read:]
        held = max(map(float, re.findall(r"^Held for (\d+) ms$", logged, re.MULTILINE)), default=0)
        return result, Cost(1000 * cpu, held, logged if "Traceback" in logged else "")

    async def _rest(self) -> None:
        while True:
            before = self._own()
            await asyncio.sleep(_GLANCE)
            if self._own() - before < _RESTING * _GLANCE and not _has_work(self._usage.pid):
                return

    def _own(self) -> float:
        """Linux's clock for that pid, as clock_getcpuclockid gives it. psutil's is too coarse."""
        return time.clock_gettime(~self._usage.pid << 3 | 2)


def spent_by_children(process: psutil.Process) -> float:
    """CPU seconds, of those that have ended."""
    times = process.cpu_times()
    return times.children_user + times.children_system


def _has_work(pid: int) -> bool:
    """In any thread or child. On a loaded machine it can have work and get no time."""
    try:
        return any(
            "(sleeping)" not in (thread / "status").read_text()
            or any(map(_has_work, map(int, (thread / "children").read_text().split())))
            for thread in Path(f"/proc/{pid}/task").iterdir()
        )
    except OSError:  # One has just ended.
        return True
