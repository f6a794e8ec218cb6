"""What an interaction costs a real process under load."""

import asyncio
from collections.abc import Awaitable, Callable

from .loopback import BotProcess

IN_FLIGHT = 25

Act = Callable[[int], Awaitable[object]]


async def run_in_flight(act: Act, numbers: range, in_flight: int = IN_FLIGHT) -> None:
    """Await `act(n)` for each number, `in_flight` at a time. The first failure ends the run."""
    waiting = iter(numbers)

    async def work() -> None:
        for number in waiting:
            await act(number)

    async with asyncio.TaskGroup() as group:
        for _ in range(in_flight):
            group.create_task(work())


async def cpu_per_interaction(
    bot: BotProcess, act: Act, count: int, *, warm_up: int = 100, in_flight: int = IN_FLIGHT
) -> float:
    """The bot's CPU seconds per call of `act`, which never gets the same number twice.

    CPU time moves in steps of 10 ms, so choose a `count` that takes a second or so.
    """
    await run_in_flight(act, range(warm_up), in_flight)
    before = await _cpu_once_idle(bot)
    await run_in_flight(act, range(warm_up, warm_up + count), in_flight)
    return (await _cpu_once_idle(bot) - before) / count


async def _cpu_once_idle(bot: BotProcess) -> float:
    """Work that follows a reply, such as posting the next card, belongs to its interaction."""
    latest = bot.cpu_seconds()
    for _ in range(40):
        await asyncio.sleep(0.05)
        previous, latest = latest, bot.cpu_seconds()
        if latest - previous < 0.005:
            break
    return latest
