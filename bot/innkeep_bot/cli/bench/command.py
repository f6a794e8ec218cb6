"""`command`: a durable attack through the real process, against a bare discord.py reply."""

import asyncio
import sys
from statistics import median
from typing import Any

from . import floor
from .load import IN_FLIGHT, cpu_per_interaction
from .loopback import LoopbackDiscord, Server
from .party import EFFECTS, OGRES, PARTY

SERVE = (sys.executable, "-m", "innkeep_bot.cli", "serve")
ROUNDS = 5
ATTACKS_IN_A_ROUND = 1000
REPLIES_IN_A_ROUND = 3000


def command() -> float:
    return asyncio.run(_measure())


async def _measure() -> float:
    async with LoopbackDiscord(servers=IN_FLIGHT) as ours, LoopbackDiscord() as theirs:
        innkeep, bare = await ours.launch(SERVE), await theirs.launch(floor.ARGV)
        idle: asyncio.Queue[Table] = asyncio.Queue()
        for server in ours.servers:
            table = Table(ours, server)
            await table.set_up()
            idle.put_nowait(table)
        member, channel = theirs.server.member("Player"), theirs.server.channel

        async def attack(_number: int) -> None:
            table = await idle.get()
            await table.slash("attack", targets="Fighter", end_turn=True)
            idle.put_nowait(table)

        async def reply(_number: int) -> None:
            await theirs.slash(member, channel, floor.COMMAND)

        return median([
            await cpu_per_interaction(innkeep, attack, ATTACKS_IN_A_ROUND)
            / await cpu_per_interaction(bare, reply, REPLIES_IN_A_ROUND)
            for _ in range(ROUNDS)
        ])  # fmt: skip


class Table:
    """A fight of ten in which the GM plays everyone, and all attack one who can take it."""

    def __init__(self, discord: LoopbackDiscord, server: Server) -> None:
        self._discord, self._channel = discord, server.channel
        self._gm = server.member("GM", manage_server=True)

    async def set_up(self) -> None:
        await self.slash("fight add", monster="Ogre", count=OGRES)
        for name, numbers in PARTY.items():
            await self.slash("char quick", name=name, hp=9999, **{"class": f"{name} 5"}, **numbers)
            await self.slash("fight join")
        for name, modifiers in EFFECTS.items():
            await self.slash(
                "gm effect", targets="party, enemies", effect=name, modifiers=modifiers
            )
        await self.slash("fight next")

    async def slash(self, name: str, /, **options: Any) -> None:
        reply = await self._discord.slash(self._gm, self._channel, name, **options)
        if reply.ephemeral:
            raise RuntimeError(f"The benchmark's /{name} was refused: {reply.text}")
