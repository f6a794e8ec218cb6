"""`command` and `big_server`: a durable attack through the real process."""

import asyncio
import sqlite3
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from statistics import median
from string import ascii_uppercase

from .load import IN_FLIGHT, ROUNDS, Act, cpu_per_interaction, in_bare_replies, run_in_flight
from .loopback import Channel, LoopbackDiscord, Server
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
        await _populate(discord, big)
        await innkeep.terminate()
        await asyncio.to_thread(_lengthen_journal, innkeep.save_of(big))
        await innkeep.start()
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


async def _populate(discord: LoopbackDiscord, server: Server) -> None:
    """Each character is another member's. The last entry in the journal is a roll."""
    lobbies = server.channels[1:]

    async def make(number: int) -> None:
        name = f"{ascii_uppercase[number % 26]}lda {number}"
        member, sheet = server.member("Player"), {"name": name, "class": "Fighter"}
        await accepted(discord, member, lobbies[number % LOBBIES], "char pregen", **sheet)
        discord.forget()

    await run_in_flight(make, range(CHARACTERS))
    await accepted(discord, server.member("Player"), lobbies[0], "roll", dice="d20")


def _lengthen_journal(save: Path) -> None:
    with closing(sqlite3.connect(save)) as file, file:
        file.execute(
            """
            WITH RECURSIVE copies (sequence, at, body) AS (
                SELECT max(sequence) + 1, at, body FROM journal
                UNION ALL SELECT sequence + 1, at, body FROM copies WHERE sequence < ?
            )
            INSERT INTO journal (sequence, once, at, body)
            SELECT sequence, 1000000000000000000 + sequence, at, body FROM copies
            """,
            [ENTRIES],
        )
