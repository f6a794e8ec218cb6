"""The command line on a stopped bot's save. Then two companies play each scene in turn."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from innkeep_bot.cli.bench import floor
from innkeep_bot.cli.bench.load import cpu_once_idle
from innkeep_bot.cli.bench.lone import WATCHED
from innkeep_bot.cli.bench.loopback import LoopbackDiscord

from . import inputs, script, staging
from .meter import Cost, Meter, Sample, spent_by_children
from .playing import Player

PATIENCE = 300
BARE_REPLIES = 10


class Passes(NamedTuple):
    cold: list[Sample]
    warm: list[Sample]
    bare: float
    """One bare reply, in milliseconds."""
    commands: list[str]
    """All that the bot told Discord of."""


async def swept(size: staging.Size) -> Passes:
    async with LoopbackDiscord(channels=4 + staging.FIGHTS, deadline=PATIENCE) as discord:
        bot = await discord.launch(WATCHED)
        if size is staging.BIG:
            await staging.grow(discord, bot)
        companies = [await staging.seated(discord, number, size) for number in (0, 1)]
        await bot.terminate()
        blanks = inputs.Blanks(companies[0].blanks, server=discord.server.id, data=bot.data_dir)
        verbs = [sample async for sample in _verbs(blanks)]
        await bot.start()
        await cpu_once_idle(bot, within=PATIENCE)
        players = [Player(discord, Meter(bot), company) for company in companies]
        bare = await _played(players, script.scenes(discord.commands))
        commands = [step.command for step in script.guessed(discord.commands)]
        return Passes(players[0].samples + verbs, players[1].samples, bare, commands)


async def _played(players: list[Player], scenes: list[list[script.Step]]) -> float:
    """Returns a bare reply's cost, taken between scenes since a machine's speed drifts."""
    async with LoopbackDiscord(deadline=PATIENCE) as discord:
        meter, server = Meter(await discord.launch(floor.ARGV)), discord.server
        asking, costs = (server.member("Player"), server.channel, floor.COMMAND), []
        for scene in scenes:
            for player in players:
                await player.play(scene)
                costs += [await meter.cost_of(discord.slash(*asking)) for _ in range(BARE_REPLIES)]
        return median(cost.cpu for _, cost in costs)


async def _verbs(blanks: inputs.Blanks) -> AsyncIterator[Sample]:
    with TemporaryDirectory() as folder:
        for name in inputs.FILES:
            await asyncio.to_thread(Path(folder, name).write_bytes, inputs.file(name, blanks).data)
        for path, arguments in script.verbs().items():
            before = spent_by_children(psutil.Process())
            run = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "innkeep_bot.cli", *path.split()),
                *(each.format_map(blanks) for each in arguments),
                cwd=folder,
                env=os.environ | {"INNKEEP_DATA_DIR": str(blanks["data"])},
                stdout=asyncio.subprocess.DEVNULL,
                stderr=asyncio.subprocess.PIPE,
            )
            complaint = (await run.communicate())[1].decode()
            cost = Cost(1000 * (spent_by_children(psutil.Process()) - before))
            yield Sample(
                f"innkeep {path}", " ".join(arguments), cost, complaint * bool(run.returncode)
            )
