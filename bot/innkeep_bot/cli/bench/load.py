"""What an interaction costs a real process under load."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import median

from . import floor
from .loopback import BotProcess, LoopbackDiscord

IN_FLIGHT = 25
ROUNDS = 9
REPLIES_IN_A_ROUND = 3000

Act = Callable[[int], Awaitable[object]]


async def in_bare_replies(bot: BotProcess, act: Act, count: int) -> float:
    """What `act` costs the bot ÷ the floor: the median of rounds that take each in turn."""
    async with LoopbackDiscord() as discord:
        bare = await discord.launch(floor.ARGV)
        member, channel = discord.server.member("Player"), discord.server.channel

        async def reply(_number: int) -> None:
            await discord.slash(member, channel, floor.COMMAND)

        return median([
            await cpu_per_interaction(bot, act, count)
            / await cpu_per_interaction(bare, reply, REPLIES_IN_A_ROUND)
            for _ in range(ROUNDS)
        ])  # fmt: skip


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
    before = await cpu_once_idle(bot)
    await run_in_flight(act, range(warm_up, warm_up + count), in_flight)
    return (await cpu_once_idle(bot) - before) / count


async def cpu_once_idle(bot: BotProcess, within: int = 2) -> float:
    """Work that follows a reply, such as posting the next card, belongs to its interaction."""
    latest = bot.cpu_seconds()
    for _ in range(20 * within):
        await asyncio.sleep(0.05)
        previous, latest = latest, bot.cpu_seconds()
        if latest - previous < 0.005:
            break
    return latest
