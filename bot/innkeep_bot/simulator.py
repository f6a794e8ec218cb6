"""Trials of a fight, played in a process of their own. A thread would hold up every server.

The job goes to the worker's standard input, and each trial comes back as a line of JSON.
"""

import asyncio
import json
import os
import pickle
import sys
from collections.abc import AsyncGenerator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from innkeep_bot.chance import fair_die
from innkeep_bot.stock import Stockroom
from innkeep_content import built_in_rules
from innkeep_rules.kernel import Rules
from innkeep_rules.systems.encounters import Setup, Trial, trials
from innkeep_rules.systems.library import Library

TRIALS = 400
SECONDS = 30.0
ENOUGH, PROMPTLY = 200, 3.0
"""So many trials will do, once so many seconds have gone."""
REPORT_EVERY = 2.0

_WORKER = f"from {__name__} import work; work()"


class Job(NamedTuple):
    setup: Setup
    library: Library
    files: dict[str, bytes | None]
    """Those that the library names."""


class WorkerFailed(Exception):
    """Its traceback is on standard error."""


async def simulate(job: Job) -> AsyncGenerator[list[Trial], None]:
    """The trials so far, every few seconds, until there are enough or the time is up."""
    pipe = asyncio.subprocess.PIPE
    # In a session of its own, so that Ctrl-C reaches the bot alone and the bot ends the worker.
    worker = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-c", _WORKER, stdin=pipe, stdout=pipe, start_new_session=True
    )
    assert worker.stdin
    assert worker.stdout
    played: list[Trial] = []
    try:
        worker.stdin.write(await asyncio.to_thread(pickle.dumps, job))
        clock = asyncio.get_running_loop().time
        begun = clock()
        deadline = begun + SECONDS

        def wants_more() -> bool:
            return len(played) < (TRIALS if clock() < begun + PROMPTLY else min(ENOUGH, TRIALS))

        while wants_more() and clock() < deadline:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(min(deadline, clock() + REPORT_EVERY)):
                    while wants_more():
                        if not (line := await worker.stdout.readline()):
                            raise WorkerFailed
                        played.append(Trial(*json.loads(line)))
            yield played
    finally:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()


def work() -> None:
    """If the bot is killed, the next line meets a broken pipe and ends this too."""
    if sys.platform != "win32":
        os.nice(5)
    job: Job = pickle.load(sys.stdin.buffer)
    for trial in islice(trials(job.setup, asyncio.run(_rules(job)), fair_die), TRIALS):
        sys.stdout.write(json.dumps(trial) + "\n")
        sys.stdout.flush()


async def _rules(job: Job) -> Rules:
    async def stored(file: str) -> bytes | None:
        return job.files[file]

    return (await Stockroom(built_in_rules()).stocked(job.library, stored)).rules
