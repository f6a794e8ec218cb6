"""What all of these commands share: who may, and taking turns at a server's file."""

import asyncio
from typing import ClassVar, NamedTuple
from weakref import WeakKeyDictionary

from discord import Guild, Interaction

from innkeep_bot.errands import Chore
from innkeep_bot.game import Game
from innkeep_bot.store import Server
from innkeep_bot.ui.card import Card
from innkeep_rules.kernel import Refused, Request

NOT_A_MANAGER = (
    "Only someone with Manage Server can do that. /privacy exports or erases your own data."
)

_turns: WeakKeyDictionary[Server, asyncio.Lock] = WeakKeyDictionary()


class Call(NamedTuple):
    game: Game
    server: Server
    guild: Guild
    request: Request
    interaction: Interaction

    @property
    def user(self) -> int:
        return self.request.caller.user

    @property
    def now(self) -> int:
        return int(self.game.clock())


class Duty(Chore):
    """A server's run one at a time, so that no restore can cross with an erasure."""

    for_anyone: ClassVar[bool] = False
    """Otherwise it takes Manage Server. The GM role is for running games, and is not enough."""

    async def run(self, game: Game, request: Request, interaction: Interaction) -> Card:
        if not (self.for_anyone or request.caller.manages_server):
            raise Refused(NOT_A_MANAGER)
        assert interaction.guild
        server = game.servers[interaction.guild.id]
        async with _turns.setdefault(server, asyncio.Lock()):
            return await self.do(Call(game, server, interaction.guild, request, interaction))

    async def do(self, call: Call) -> Card:
        raise NotImplementedError
