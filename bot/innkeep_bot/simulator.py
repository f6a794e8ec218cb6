"""Trials of a fight, played by a worker."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from innkeep_bot import worker
from innkeep_bot.chance import fair_die
from innkeep_bot.stock import Stockroom
from innkeep_content import built_in_rules
from innkeep_rules.kernel import Rules
from innkeep_rules.systems.encounters import Setup, Trial, trials
from innkeep_rules.systems.library import Library

TRIALS = 400
"""Limit on encounters: trials that /fight rate plays."""
SECONDS = 30.0
"""Limit on encounters: how long it plays for, in seconds."""
ENOUGH = 200
"""Limit on encounters: trials that will do, once it has taken a few seconds."""
PROMPTLY = 3.0
REPORT_EVERY = 2.0


class Job(NamedTuple):
    setup: Setup
    library: Library
    files: dict[str, bytes | None]
    """Those that the library names."""


async def simulate(job: Job) -> AsyncGenerator[list[Trial], None]:
    """The trials so far, every few seconds, until there are enough or the time is up."""
    played: list[Trial] = []
    clock = asyncio.get_running_loop().time
    async with worker.started(partial(_trials, job)) as next_trial:
        begun = clock()
        deadline = begun + SECONDS

        def wants_more() -> bool:
            return len(played) < (TRIALS if clock() < begun + PROMPTLY else min(ENOUGH, TRIALS))

        while wants_more() and clock() < deadline:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(min(deadline, clock() + REPORT_EVERY)):
                    while wants_more():
                        played.append(await next_trial())
            yield played


def _trials(job: Job) -> Iterator[Trial]:
    return islice(trials(job.setup, asyncio.run(_rules(job)), fair_die), TRIALS)


async def _rules(job: Job) -> Rules:
    async def stored(file: str) -> bytes | None:
        return job.files[file]

    return (await Stockroom(built_in_rules()).stocked(job.library, stored)).rules
