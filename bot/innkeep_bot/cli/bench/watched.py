"""`innkeep serve`, with a task that prints for how long the event loop was kept from it."""

import asyncio
import sys
from time import perf_counter, process_time

from innkeep_bot.cli.main import serve
from innkeep_bot.client import Innkeep

from .floor import loopback_url

LOOK_EVERY = 0.002
WORTH_TELLING = 0.01


async def watch() -> None:
    """It counts no more than the CPU time that passed, so that other processes add nothing."""
    while True:
        wall, cpu = perf_counter(), process_time()
        await asyncio.sleep(LOOK_EVERY)
        held = min(perf_counter() - wall - LOOK_EVERY, process_time() - cpu)
        if held > WORTH_TELLING:
            sys.stdout.write(f"Held for {1000 * held:.0f} ms\n")


def main() -> None:
    loopback_url("INNKEEP_DISCORD_API_URL")
    loopback_url("INNKEEP_DISCORD_GATEWAY_URL")
    set_up, tasks = Innkeep.setup_hook, []

    async def set_up_and_watch(self: Innkeep) -> None:
        await set_up(self)
        tasks.append(asyncio.create_task(watch()))

    Innkeep.setup_hook = set_up_and_watch  # type: ignore[method-assign]
    serve()


if __name__ == "__main__":
    main()
