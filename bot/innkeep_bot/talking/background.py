"""Work that nobody awaits."""

import asyncio
from collections.abc import Coroutine

_running: set[asyncio.Task[None]] = set()


def in_background(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """The event loop holds a task only weakly, and could lose it half done."""
    _running.add(task := asyncio.create_task(work))
    task.add_done_callback(_running.discard)
    return task
