"""The `crowd` rows: a thousand servers in one process, first idle and then under steady load."""

import asyncio
import gc
import logging
import sqlite3
from contextlib import closing
from functools import cache
from random import Random
from statistics import quantiles
from time import monotonic
from typing import NamedTuple

from innkeep_rules.vocabulary import TICK

from .command import PATIENCE, SERVE
from .copies import copy_save
from .load import cpu_once_idle
from .loopback import BotProcess, Channel, LoopbackDiscord, Message, NoReply, Server
from .table import Table, accepted

SERVERS, BUSIEST, WORLD_FIGHTS = 1000, 100, 200
RATE, SECONDS, IDLE_SECONDS = 500, 60, 5
DEADLINE = 3
LIMITED = ("sh", "-c", 'ulimit -n 1024 && exec "$@"', "sh", *SERVE)

_UNHURT = {"class": "Wizard 1", "scores": "10 10 10 10 10 10", "hp": 9999, "ac": 40}

log = logging.getLogger(__name__)


class Figures(NamedTuple):
    idle_opens: int
    mebibytes: float
    descriptors: int
    cores: float
    lost: int
    late: int
    unseen_ticks: int
    """By the world card that was edited least."""
    p99: float
    """In milliseconds."""


class Seat:
    """A server's table, and what it has been told was done."""

    def __init__(self, discord: LoopbackDiscord, server: Server) -> None:
        self.server, self.table = server, Table(discord, server.channel)
        self._turn = asyncio.Lock()
        self.confirmed: set[str] = set()
        self.waits: list[float] = []

    async def attack(self, due: float) -> None:
        """The wait counts from when it was due, so a slow reply cannot excuse the next."""
        try:
            async with self._turn:
                self.confirmed.add(str((await self.table.attack()).id))
        except (NoReply, RuntimeError, TimeoutError) as error:
            log.warning("%s: a command was not confirmed: %.300s", self.server.name, error)
            return
        self.waits.append(monotonic() - due)

    def saved(self, bot: BotProcess) -> int:
        with closing(sqlite3.connect(bot.save_of(self.server))) as file:
            journal = {once for (once,) in file.execute("SELECT once FROM journal")}
        return len(self.confirmed & journal)


@cache
def figures() -> Figures:
    return asyncio.run(_measure())


async def _measure() -> Figures:
    async with LoopbackDiscord(servers=SERVERS, deadline=PATIENCE) as discord:
        bot, seats = await discord.launch(LIMITED), [Seat(discord, s) for s in discord.servers]
        await seats[0].table.set_up()
        await bot.terminate()
        await asyncio.to_thread(_copy_saves, bot, *seats)
        await bot.start()
        idle_opens = await _opened_while_idle(bot)
        explored = discord.servers[:: SERVERS // WORLD_FIGHTS]
        cards = [await _pick_a_fight(discord, server.channels[1]) for server in explored]
        shown = [len(card.bodies) for card in cards]

        gc.freeze()  # Our own pauses would count as the bot's.
        begun, cpu, peaks = monotonic(), bot.cpu_seconds(), []
        load = asyncio.create_task(_load(seats))
        while not (await asyncio.wait([load], timeout=0.25))[0]:
            peaks.append((bot.mebibytes(), bot.usage.num_fds()))
            discord.forget()
        load.result()
        cores = (bot.cpu_seconds() - cpu) / (monotonic() - begun)
        gc.unfreeze()
        edits = [len(card.bodies) - before for card, before in zip(cards, shown, strict=True)]

        await bot.kill()
        waits = [wait for seat in seats for wait in seat.waits]
        return Figures(
            idle_opens,
            mebibytes=max(memory for memory, _ in peaks),
            descriptors=max(count for _, count in peaks),
            cores=cores,
            lost=RATE * SECONDS - sum(seat.saved(bot) for seat in seats),
            late=sum(wait > DEADLINE for wait in waits),
            unseen_ticks=max(0, SECONDS // TICK - min(edits)),
            p99=1000 * quantiles(waits, n=100)[-1],
        )


def _copy_saves(bot: BotProcess, first: Seat, *others: Seat) -> None:
    for seat in others:
        copy_save(bot.save_of(first.server), bot.save_of(seat.server), seat.table.copy(first.table))


async def _opened_while_idle(bot: BotProcess) -> int:
    """Servers' files. A start looks into each once, and that is waited out."""

    def saves() -> set[str]:
        return {file.path for file in bot.usage.open_files() if file.path.endswith(".sqlite")}

    await asyncio.sleep(2)
    await cpu_once_idle(bot, within=PATIENCE)
    before, seen = saves(), set()
    for _ in range(10 * IDLE_SECONDS):
        await asyncio.sleep(0.1)
        seen |= saves()
    return len(seen - before)


async def _pick_a_fight(discord: LoopbackDiscord, channel: Channel) -> Message:
    """With a Troll, which heals faster than the explorer can hurt it. Returns the live card."""
    gm = channel.server.member("Explorer", manage_server=True)
    await accepted(discord, gm, channel, "char quick", name="Mira", **_UNHURT)
    await accepted(discord, gm, channel, "gm world spawn", npc="Troll", room="bellgate:cross")
    return (await accepted(discord, gm, channel, "explore")).message


async def _load(seats: list[Seat]) -> None:
    """Commands leave on time, whether or not earlier ones have been answered."""
    chance, begun = Random(1), monotonic()
    busiest, others = seats[:BUSIEST], seats[BUSIEST:]
    async with asyncio.TaskGroup() as group:
        for number in range(RATE * SECONDS):
            due = begun + number / RATE
            await asyncio.sleep(due - monotonic())
            group.create_task(chance.choice(busiest if number % 10 else others).attack(due))
