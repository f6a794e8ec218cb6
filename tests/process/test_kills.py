"""SIGKILL at random moments under load. What a save should hold is worked out here, apart."""

import asyncio
import json
import os
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from random import Random

import pytest

from innkeep_bot.cli.bench.command import SERVE
from innkeep_bot.cli.bench.loopback import BotExited, LoopbackDiscord
from innkeep_bot.cli.bench.table import accepted

pytestmark = pytest.mark.faults

KILLS = int(os.environ.get("KILLS", "200"))
SERVERS, TABLES = 3, 4
PURSE = 100_000


class Table:
    """Two characters, and a GM whose every action changes both."""

    def __init__(self, discord, channel, chance):
        self.discord, self.channel, self.chance = discord, channel, chance
        self.gm = channel.server.member("GM", manage_server=True)
        self.names = [f"{name} of {channel.name}" for name in ("Ada", "Bo")]
        self.actions = {}
        """What each interaction does, by name and number."""

    async def set_up(self):
        sheet = {"class": "Fighter", "hp": 9999, "scores": "10 " * 6}
        for name in self.names:
            await self.play("char quick", name=name, **sheet)
        await self.play("gm give", targets=", ".join(self.names), item=f"{PURSE} cp")

    async def play(self, path, **options):
        return await accepted(self.discord, self.gm, self.channel, path, **options)

    async def keep_playing(self):
        while True:
            await self.discord.perform(self.next_action())

    def next_action(self):
        both, amount = ", ".join(self.names), self.chance.randint(1, 99)
        giver, taker = self.chance.sample(self.names, 2)
        path, options, effect = self.chance.choice([
            ("gm damage", {"targets": both, "amount": "1"},
             {(giver, "damage"): 1, (taker, "damage"): 1}),
            ("gm give", {"targets": both, "item": f"{amount} cp"},
             {(giver, "copper"): amount, (taker, "copper"): amount}),
            ("bag give", {"actor": giver, "to": taker, "item": f"{amount} cp"},
             {(giver, "copper"): -amount, (taker, "copper"): amount}),
        ])  # fmt: skip
        action = self.discord.command(self.gm, self.channel, path, **options)
        self.actions[action] = effect
        return action

    def check(self, journal, held, booked):
        """Returns the actions that are not in the journal."""
        missing = [action for action in self.actions if str(action.id) not in journal]
        assert not [each for each in missing if each.original and each.message.embeds], "lost"
        expected = Counter({(name, "copper"): PURSE for name in self.names})
        for action in self.actions.keys() - missing:
            expected.update(self.actions[action])
        assert {key: held[key] for key in expected} == expected, "half applied or doubled"
        assert all(booked[name] == expected[name, "copper"] for name in self.names), "ledger"
        return missing


def read(save, scratch):
    """From a copy, so that it is the bot that has to recover the real one."""
    for old in scratch.glob("*"):
        old.unlink()
    for part in save.parent.glob(f"{save.name}*"):
        shutil.copy(part, scratch)
    with closing(sqlite3.connect(scratch / save.name)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        journal = {once for (once,) in file.execute("SELECT once FROM journal")}
        rows = file.execute("SELECT key, kind, body FROM records")
        records = {(key, kind): json.loads(body) for key, kind, body in rows}
        ledger = "SELECT name, sum(change) FROM ledger WHERE kind = 'coin' GROUP BY name"
        booked = dict(file.execute(ledger))
    held = {}
    for (key, kind), creature in records.items():
        if kind == "Creature":
            held[creature["name"], "damage"] = 9999 - records[key, "Vitals"]["hp"]
            held[creature["name"], "copper"] = records[key, "Inventory"]["copper"]
    return journal, held, booked


async def start(bot):
    (bot.data_dir / "logins-0.json").unlink(missing_ok=True)  # Or it would wait, to spare Discord.
    await bot.start()


async def kill_during(bot, works, seconds):
    tasks = [asyncio.create_task(work) for work in works]
    await asyncio.sleep(seconds)
    assert await bot.kill() == -9
    for task in tasks:
        task.cancel()
        with suppress(asyncio.CancelledError, BotExited):
            await task


async def test_no_confirmed_action_is_lost_halved_or_doubled(tmp_path, record_property):
    chance, seen = Random(1), Counter()
    async with LoopbackDiscord(servers=SERVERS, channels=TABLES + 1, deadline=600) as discord:
        bot = await discord.launch(SERVE)
        tables = [Table(discord, c, chance) for s in discord.servers for c in s.channels[:TABLES]]
        for table in tables:
            await table.set_up()

        def check():
            saves = {server: read(bot.save_of(server), tmp_path) for server in discord.servers}
            return [a for table in tables for a in table.check(*saves[table.channel.server])]

        async def repeat(action):
            answers = action.repeats + bool(action.callback)
            await discord.deliver(action)
            await discord.until(lambda: action.repeats + bool(action.callback) > answers)

        for _ in range(KILLS):
            await kill_during(bot, [t.keep_playing() for t in tables], chance.uniform(0.02, 0.4))
            missing = check()
            if chance.random() < 0.1:
                await kill_during(bot, [start(bot)], chance.uniform(0.5, 2))
            await start(bot)
            # Discord may deliver anything again: what was cut off, and what was answered.
            again = [action for table in tables for action in [*table.actions][-2:]]
            unanswered = sum(not action.callback for action in again)
            seen.update(unsaved=len(missing), saved_but_unanswered=unanswered - len(missing))
            await asyncio.gather(*map(repeat, again))

        assert await bot.terminate() == 0
        assert check() == []
        assert "Traceback" not in bot.log
    record_property("actions", sum(len(table.actions) for table in tables))
    record_property("cut off", dict(seen))
    assert seen["unsaved"], "no kill came before a write"
    assert seen["saved_but_unanswered"], "no kill came between a write and its reply"
