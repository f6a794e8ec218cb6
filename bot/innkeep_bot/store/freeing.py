"""Freeing by degrees. A large server or pack that goes at once holds the event loop for 90 ms."""

import asyncio
import weakref
from contextlib import suppress

FREED_AT_ONCE = 200


def let_go(held: list[object]) -> None:
    del held[-FREED_AT_ONCE:]
    if held:
        asyncio.get_running_loop().call_soon(let_go, held)


def let_go_after(owner: object, parts: list[object]) -> None:
    """For one that is shared, and so may end at any time and in any thread."""
    weakref.finalize(owner, _hand_over, asyncio.get_running_loop(), parts)


def _hand_over(loop: asyncio.AbstractEventLoop, parts: list[object]) -> None:
    with suppress(RuntimeError):  # It is closed, so there is nobody to hold up.
        loop.call_soon_threadsafe(let_go, parts)
