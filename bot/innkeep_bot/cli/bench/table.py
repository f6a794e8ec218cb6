"""The fight that the benchmark plays through the real process."""

from itertools import count
from random import choice
from typing import Any

from .loopback import Channel, Interaction, LoopbackDiscord, Member
from .party import EFFECTS, OGRES, PARTY

HEAL_EVERY = 2000
"""Attacks. The wizard would fall after about 5,000."""

_EVERYONE = "party, enemies"
_HEALING = {"targets": _EVERYONE, "amount": "9999"}


async def accepted(
    discord: LoopbackDiscord, member: Member, channel: Channel, name: str, /, **options: Any
) -> Interaction:
    """Play a command. A refusal is the only reply with no embed."""
    played = await discord.perform(discord.command(member, channel, name, **options))
    if not played.message.embeds:
        raise RuntimeError(f"The benchmark's /{name} was refused: {played.message.text}")
    return played


class Table:
    """A fight of ten, too tough to end, in which a GM plays both sides."""

    def __init__(self, discord: LoopbackDiscord, channel: Channel) -> None:
        self._discord, self._channel = discord, channel
        self._gm = channel.server.member("GM", manage_server=True)
        self._party = {f"{name} of {channel.name}": name for name in PARTY}
        self._card = ""
        self._attacks = count(1)

    async def set_up(self) -> None:
        await self._slash("fight add", monster="Ogre", count=OGRES)
        for name, calling in self._party.items():
            numbers = {"class": f"{calling} 5", **PARTY[calling]}
            await self._slash("char quick", name=name, hp=45, **numbers)
            await self._slash("fight join")
        for name, modifiers in EFFECTS.items():
            await self._slash("gm effect", targets=_EVERYONE, effect=name, modifiers=modifiers)
        await self._slash("gm heal", **_HEALING)
        await self._slash("fight next")

    def copy(self, other: "Table") -> dict[int, int]:
        """Play on in a copy of its save. Returns the ids that must be changed there."""
        self._card = other._card
        return {other._gm.id: self._gm.id, other._channel.id: self._channel.id}

    async def attack(self) -> Interaction:
        """Whoever's turn it is attacks one of the other side, and ends the turn."""
        if next(self._attacks) % HEAL_EVERY == 0:
            await accepted(self._discord, self._gm, self._channel, "gm heal", **_HEALING)
        ogres = [f"Ogre {number + 1}" for number in range(OGRES)]
        target = choice([*self._party] if self._card.startswith("Ogre") else ogres)
        return await self._slash("attack", targets=target, end_turn=True)

    async def _slash(self, name: str, /, **options: Any) -> Interaction:
        played = await accepted(self._discord, self._gm, self._channel, name, **options)
        self._card = played.message.embeds[-1].get("title", "")
        return played
