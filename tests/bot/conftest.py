import copy
import json
from collections import deque

import discord
import pytest
import simcord
from simcord.http import router

from innkeep_bot.cli.bench.loopback import File, Request
from innkeep_bot.client import Innkeep
from innkeep_bot.clocks import alarms
from innkeep_bot.talking.limits import Limits
from innkeep_bot.ui import sending
from innkeep_rules.kernel import Wake
from tests.discord_requests import check_requests

PATIENCE = 120
"""Seconds, for what takes a moment. Only a test that has hung waits so long."""


class Inn:
    """The real cogs on simcord, with a clock that the test moves and dice that it can script."""

    def __init__(self, folder):
        self.folder = folder
        self.now = 1_800_000_000
        self.faces = deque()
        self.bot = self.new_bot()

    def new_bot(self):
        bot = Innkeep(self.folder, shard_count=1, dice=self._die, clock=lambda: self.now)
        bot.desk.limits = Limits(0)
        return bot

    def furnish(self, env):
        self.env, self.server = env, env.create_guild()
        self.channel = self.server.create_text_channel("table")
        managers = self.server.create_role(
            "Staff", permissions=discord.Permissions(manage_guild=True)
        )
        self.gm = self.server.add_member(env.create_user("gm"), roles=[managers])
        self.player = self.server.add_member(env.create_user("player"))
        self.other = self.server.add_member(env.create_user("other"))

    async def slash(self, member, path, /, faces=(), **options):
        """Faces that are not given come up as 10, or as high as the die goes."""
        options = {name.removesuffix("_"): value for name, value in options.items()}
        return await self._reply(member.slash(self.channel, path, **options), faces)

    async def click(self, member, message, label, faces=()):
        return await self._reply(member.click(message, label=label), faces)

    async def pick(self, member, message, *labels, faces=()):
        menus = (c for row in message.components for c in row["components"] if "options" in c)
        menu = next(m for m in menus if labels[0] in [option["label"] for option in m["options"]])
        values = [option["value"] for option in menu["options"] if option["label"] in labels]
        return await self._reply(member.select(message, values, custom_id=menu["custom_id"]), faces)

    async def fill(self, member, path, values, /, faces=(), **options):
        """Open a command's form and submit it."""
        form = await member.slash(self.channel, path, **options)
        return await self._reply(member.submit_modal(form, values), faces)

    async def suggestions(self, member, path, option, typed, **filled):
        choices = await member.autocomplete(self.channel, path, option, typed, **filled)
        return [choice["value"] for choice in choices]

    async def inspect(self, name):
        reply = await self.slash(self.gm, "gm inspect", target=name)
        return json.loads(await reply.attachments[0].read())

    async def duel(self, character_class="fighter", monster="Goblin Warrior", count=1):
        """Mira's turn, in a fight that the bot runs."""
        await self.slash(self.player, "char pregen", class_=character_class, name="Mira")
        await self.slash(self.player, "fight add", monster=monster, count=count, faces=[1] * count)
        await self.slash(self.player, "fight join", faces=[20])
        return await self.slash(self.player, "fight next")

    async def pass_time(self, seconds):
        self.now += seconds
        await self.bot.heartbeat.beat()
        await self.bot.heartbeat.settled()
        await self.delivered()

    async def delivered(self):
        await self.bot.outbox.finish(PATIENCE)

    async def restart(self):
        await self.bot.put_away()
        self.bot = self.new_bot()
        await self.env.restart_bot(self.bot)

    async def _reply(self, action, faces):
        self.faces.extend(faces)
        result = await action
        assert result.acknowledged
        assert not self.faces, f"unused dice: {self.faces}"
        return result.response

    def _die(self, sides):
        return self.faces.popleft() if self.faces else min(10, sides)


@pytest.fixture
def checked_requests(monkeypatch):
    """simcord's own log leaves files out."""
    requests, dispatch = [], router.dispatch

    def noted(backend, method, path, *, json=None, files=(), **more):
        uploads = [File(file.filename, file.fp.getvalue()) for file in files]
        requests.append(Request(method, path, {}, {}, copy.deepcopy(json), uploads))
        return dispatch(backend, method, path, json=json, files=files, **more)

    monkeypatch.setattr(router, "dispatch", noted)
    yield requests
    check_requests(requests)


@pytest.fixture
async def inn(tmp_path, caplog, monkeypatch, checked_requests):
    # How often simcord looks whether the bot is done. Its own 50 ms would be most of a test's time.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    # A slow machine must not turn an answer into a deferral, or a name into an id.
    monkeypatch.setattr(sending, "LATE_AFTER", PATIENCE)
    monkeypatch.setattr("innkeep_bot.features.ledger.naming.PATIENCE", PATIENCE)
    monkeypatch.setattr("innkeep_bot.talking.glancing.PATIENCE", PATIENCE)
    # Timers' dice are keyed by each save's random seed, which would make every run another game.
    monkeypatch.setattr(alarms, "Wake", lambda **given: Wake(**given | {"seed": "inn"}))
    inn = Inn(tmp_path)
    env = simcord.Env(inn.bot, settle_timeout=PATIENCE)
    await env.start()
    inn.furnish(env)
    yield inn
    await inn.bot.put_away()
    await env.shutdown()
    answered = {each.path.split("/")[2] for each in checked_requests if "/callback" in each.path}
    assert answered >= set(map(str, env.backend.interactions))
    faults = [r.getMessage() for r in caplog.get_records("call") if r.exc_info]
    assert not faults
