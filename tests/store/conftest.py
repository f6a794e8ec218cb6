"""A game on real files, with no Discord."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from innkeep_bot.features import FEATURES
from innkeep_bot.game import Game
from innkeep_bot.store import restoring
from innkeep_bot.ui.features import Gallery
from innkeep_content import built_in_rules
from innkeep_rules.kernel import Request
from innkeep_rules.systems import characters, effects, vitals
from tests.table import GM, HERE

DAY = 86_400
POISON = effects.GiveEffect(targets=["Mira"], effect="poison", duration="30s")
HURT = vitals.GiveDamage(targets=["Mira"], amount="1")


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.now = 1_000_000
        self.clock = lambda: self.now
        self.game = self.new_game()

    @property
    def server(self):
        return self.game.servers[1]

    def new_game(self):
        return Game(self.folder, built_in_rules(), Gallery(FEATURES), clock=self.clock)

    async def restart(self):
        await self.game.servers.close()
        self.game = self.new_game()

    async def play(self, intent, server=1, once=None, caller=GM):
        reply = await self.game.submit(
            self.game.servers[server], Request(intent, caller, HERE), once=once, private=True
        )
        return reply.views

    async def make(self, server=1, name="Mira"):
        await self.play(characters.MakeQuick(name=name, classes="Fighter", hp=500), server)

    async def hp(self, server=1, name="Mira"):
        return (await self.play(characters.Inspect(target=name), server))[0].sheet.health.hp

    async def restore(self, source, server=1):
        async with (target := self.game.servers[server]).closed():
            return await asyncio.to_thread(restoring.restore, target.path, source, self.now)

    def sql(self, statement, server=1):
        with closing(sqlite3.connect(self.game.servers.path(server), isolation_level=None)) as file:
            return file.execute(statement).fetchall()


@pytest.fixture
async def host(tmp_path):
    host = Host(tmp_path)
    await host.make()
    yield host
    await host.game.servers.close()
