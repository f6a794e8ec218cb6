"""Heavy work, in a child process of bounded size. In a thread it would hold up every server.

The work goes to the child's standard input, and each thing that it yields comes back as a line.
"""

import asyncio
import os
import pickle
import sys
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from innkeep_rules.kernel import Refused

T = TypeVar("T")

MOST_MEMORY = 256 * 2**20
"""Limit on the process: the memory to read an uploaded map or check a backup, in bytes."""

_CHILD = (sys.executable, "-P", "-c", f"from {__name__} import serve; serve()")
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}
"""NumPy would otherwise set memory aside for each of the host's cores."""
_one_at_a_time = asyncio.Lock()


class WorkerFailed(Exception):
    """It was killed, or its traceback is on standard error."""


@asynccontextmanager
async def started(
    work: Callable[[], Iterable[T]], queue: asyncio.Lock = _one_at_a_time
) -> AsyncIterator[Callable[[], Awaitable[T]]]:
    """A way to await each of its results, which raises Refused or MemoryError if the work does."""
    pipe = asyncio.subprocess.PIPE
    async with queue:
        # In a session of its own, so that Ctrl-C reaches the bot alone and the bot ends the child.
        child = await asyncio.create_subprocess_exec(
            *_CHILD,
            stdin=pipe,
            stdout=pipe,
            limit=MOST_MEMORY,
            env=os.environ | _ONE_THREAD,
            start_new_session=True,
        )
        assert child.stdin
        assert child.stdout
        try:
            child.stdin.write(await asyncio.to_thread(pickle.dumps, work))
            yield partial(_next_result, child.stdout)
        finally:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()


async def result(work: Callable[[], T], queue: asyncio.Lock = _one_at_a_time) -> T:
    async with started(partial(_once, work), queue) as next_result:
        return await next_result()


def serve() -> None:
    """If the bot is killed, the next line meets a broken pipe and ends this too."""
    if sys.platform == "linux":
        import resource

        os.nice(5)
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        for each in pickle.load(sys.stdin.buffer)():
            _send(each)
    except Refused as refusal:
        _send(Refused(str(refusal)))
    except MemoryError:
        _send(MemoryError())


def _once(work: Callable[[], T]) -> list[T]:
    return [work()]


def _send(found: object) -> None:
    sys.stdout.buffer.write(b64encode(pickle.dumps(found)) + b"\n")
    sys.stdout.flush()


async def _next_result(lines: asyncio.StreamReader) -> Any:
    if not (line := await lines.readline()).endswith(b"\n"):
        raise WorkerFailed
    if isinstance(found := pickle.loads(b64decode(line)), Exception):
        raise found
    return found
