"""`command`: a durable attack through the real process, against a bare discord.py reply."""

import asyncio
import sys
from random import choice
from typing import Any

from .load import IN_FLIGHT, in_bare_replies
from .loopback import Channel, LoopbackDiscord
from .party import EFFECTS, OGRES, PARTY

SERVE = (sys.executable, "-m", "innkeep_bot.cli", "serve")
ATTACKS_IN_A_ROUND = 1000


def command() -> float:
    """25 tables on one server, whose commands can share a sync."""
    return asyncio.run(_measure(servers=1))


def command_spread() -> float:
    """25 servers of one table each, so that every command has a sync of its own."""
    return asyncio.run(_measure(servers=IN_FLIGHT))


async def _measure(servers: int) -> float:
    async with LoopbackDiscord(servers=servers, channels=IN_FLIGHT // servers) as ours:
        innkeep = await ours.launch(SERVE)
        idle: asyncio.Queue[Table] = asyncio.Queue()
        for place in [channel for server in ours.servers for channel in server.channels]:
            table = Table(ours, place)
            await table.set_up()
            idle.put_nowait(table)

        async def attack(_number: int) -> None:
            table = await idle.get()
            await table.attack()
            idle.put_nowait(table)

        return await in_bare_replies(innkeep, attack, ATTACKS_IN_A_ROUND)


class Table:
    """A fight of ten, too tough to end, in which a GM plays both sides."""

    def __init__(self, discord: LoopbackDiscord, channel: Channel) -> None:
        self._discord, self._channel = discord, channel
        self._gm = channel.server.member("GM", manage_server=True)
        self._party = {f"{name} of {channel.name}": name for name in PARTY}
        self._card = ""

    async def set_up(self) -> None:
        await self._slash("fight add", monster="Ogre", count=OGRES)
        for name, calling in self._party.items():
            numbers = {"class": f"{calling} 5", **PARTY[calling]}
            await self._slash("char quick", name=name, hp=45, **numbers)
            await self._slash("fight join")
        everyone = "party, enemies"
        for name, modifiers in EFFECTS.items():
            await self._slash("gm effect", targets=everyone, effect=name, modifiers=modifiers)
        await self._slash("gm heal", targets=everyone, amount="9999")
        await self._slash("fight next")

    async def attack(self) -> None:
        """Whoever's turn it is attacks one of the other side, and ends the turn."""
        ogres = [f"Ogre {number + 1}" for number in range(OGRES)]
        target = choice([*self._party] if self._card.startswith("Ogre") else ogres)
        await self._slash("attack", targets=target, end_turn=True)

    async def _slash(self, name: str, /, **options: Any) -> None:
        reply = await self._discord.slash(self._gm, self._channel, name, **options)
        if reply.ephemeral:
            raise RuntimeError(f"The benchmark's /{name} was refused: {reply.text}")
        self._card = reply.embeds[-1].get("title", "")
