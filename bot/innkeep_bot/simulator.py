"""Trials of a fight, played by a worker."""

import asyncio
import gc
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import suppress
from functools import partial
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
SECONDS = 20.0
"""Limit on encounters: how long it tries for any forecast at all, in seconds."""
PROMPTLY = 3.0
"""Limit on encounters: how long it plays on for a forecast that is sharp enough, in seconds."""
PATIENCE = 8.0
"""Limit on encounters: how long it plays on for one that is still rough, in seconds."""
FEWEST_TRIALS = 5
"""Limit on encounters: the fewest trials that give a forecast."""
REPORT_EVERY = 2.0


class Job(NamedTuple):
    setup: Setup
    library: Library
    files: dict[str, bytes | None]
    """Those that the library names."""


class Report(NamedTuple):
    played: list[Trial]
    is_last: bool


async def simulate(
    job: Job, is_sharp: Callable[[list[Trial]], bool]
) -> AsyncGenerator[Report, None]:
    """The trials so far, every few seconds. The longer they take, the fewer will do."""
    played: list[Trial] = []
    clock = asyncio.get_running_loop().time
    async with worker.started(partial(_trials, job)) as next_trial:
        begun = clock()

        def is_done() -> bool:
            spent, count = clock() - begun, len(played)
            return (
                count >= TRIALS
                or (spent >= PROMPTLY and is_sharp(played))
                or (spent >= PATIENCE and count >= FEWEST_TRIALS)
                or spent >= SECONDS
            )

        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(REPORT_EVERY):
                    while not is_done():
                        played.append(await next_trial())
            if is_done():
                break
            yield Report(played, is_last=False)
    yield Report(played, is_last=True)


def _trials(job: Job) -> Iterator[Trial]:
    gc.disable()  # All that loading makes is kept, and need never be looked through.
    rules = asyncio.run(_rules(job))
    gc.freeze()
    gc.enable()
    return trials(job.setup, rules, fair_die)


async def _rules(job: Job) -> Rules:
    async def stored(file: str) -> bytes | None:
        return job.files[file]

    return (await Stockroom(built_in_rules()).stocked(job.library, stored)).rules
