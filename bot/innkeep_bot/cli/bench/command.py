"""`command` and `big_server`: a durable attack through the real process."""

import asyncio
import sys
from collections.abc import Iterable
from itertools import cycle
from statistics import median
from string import ascii_uppercase

from .copies import copy_character, copy_last_entry
from .load import IN_FLIGHT, ROUNDS, Act, cpu_per_interaction, in_bare_replies
from .loopback import BotProcess, Channel, LoopbackDiscord, Server
from .table import Table, accepted

SERVE = (sys.executable, "-m", "innkeep_bot.cli", "serve")
ATTACKS_IN_A_ROUND = 1000
CHARACTERS, LOBBIES, ENTRIES = 10_000, 400, 1_000_000
PATIENCE = 60
"""Seconds for a reply. These rows measure CPU time, which a busy machine does not change."""


def command() -> float:
    """25 tables on one server, whose commands can share a sync."""
    return asyncio.run(_measure(servers=1))


def command_spread() -> float:
    """25 servers of one table each, so that every command has a sync of its own."""
    return asyncio.run(_measure(servers=IN_FLIGHT))


def big_server() -> float:
    """One table on a huge server, against one on a server that has nothing else."""
    return asyncio.run(_compare_sizes())


async def _measure(servers: int) -> float:
    channels = IN_FLIGHT // servers
    async with LoopbackDiscord(servers=servers, channels=channels, deadline=PATIENCE) as discord:
        innkeep = await discord.launch(SERVE)
        attack = await _fights(discord, (c for each in discord.servers for c in each.channels))
        return await in_bare_replies(innkeep, attack, ATTACKS_IN_A_ROUND)


async def _compare_sizes() -> float:
    async with LoopbackDiscord(servers=2, channels=1 + LOBBIES, deadline=PATIENCE) as discord:
        innkeep, (big, small) = await discord.launch(SERVE), discord.servers
        await _populate(discord, innkeep, big)
        in_big, in_small = [await _fights(discord, [each.channel]) for each in (big, small)]

        async def cost(attack: Act) -> float:
            return await cpu_per_interaction(innkeep, attack, ATTACKS_IN_A_ROUND // 2, in_flight=1)

        return median([await cost(in_big) / await cost(in_small) for _ in range(ROUNDS)])


async def _fights(discord: LoopbackDiscord, channels: Iterable[Channel]) -> Act:
    """Set up a table in each. What it returns attacks at one that is not busy."""
    idle: asyncio.Queue[Table] = asyncio.Queue()
    for channel in channels:
        table = Table(discord, channel)
        await table.set_up()
        idle.put_nowait(table)

    async def attack(_number: int) -> None:
        table = await idle.get()
        await table.attack()
        idle.put_nowait(table)

    return attack


async def _populate(discord: LoopbackDiscord, bot: BotProcess, server: Server) -> None:
    """Each character is another member's, and the journal is filled with rolls."""
    members = [server.member(f"{ascii_uppercase[n % 26]}lda {n}") for n in range(CHARACTERS)]
    seats = list(zip(members, cycle(server.channels[1:])))
    await accepted(discord, *seats[0], "char pregen", name=members[0].name, **{"class": "Fighter"})
    await accepted(discord, *seats[0], "roll", dice="d20")
    await bot.terminate()
    people = [(member.name, member.id, lobby.id) for member, lobby in seats]
    await asyncio.to_thread(copy_character, bot.save_of(server), people)
    await asyncio.to_thread(copy_last_entry, bot.save_of(server), up_to=ENTRIES)
    await bot.start()
    if members[-1].name not in (await accepted(discord, *seats[-1], "sheet")).message.text:
        raise RuntimeError("The benchmark's copies of a character cannot be played")
