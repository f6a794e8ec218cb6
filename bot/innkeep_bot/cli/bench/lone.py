"""`start`, `idle_memory` and `loop_hold`: one server in the real process."""

import asyncio
import io
import json
import re
import sys
from functools import cache
from statistics import median
from time import monotonic

from PIL import Image

from innkeep_content.limits import MOST_ENTRIES

from .command import PATIENCE, SERVE
from .load import cpu_once_idle
from .loopback import File, LoopbackDiscord
from .table import Table, accepted

WATCHED = (sys.executable, "-m", "innkeep_bot.cli.bench.watched")
STARTS = 5


def start() -> float:
    return _started()[0]


def idle_memory() -> float:
    return _started()[1]


def loop_hold() -> float:
    return asyncio.run(_longest_hold())


@cache
def _started() -> tuple[float, float]:
    async def measure() -> tuple[float, float]:
        async with LoopbackDiscord(deadline=PATIENCE) as discord:
            bot, seconds = await discord.launch(SERVE), []
            await Table(discord, discord.server.channel).set_up()
            for _ in range(STARTS):
                await bot.terminate()
                begun = monotonic()
                await bot.start()
                seconds.append(monotonic() - begun)
            await asyncio.sleep(3)
            return median(seconds), bot.mebibytes()

    return asyncio.run(measure())


async def _longest_hold() -> float:
    """In milliseconds, over the heaviest things that a GM can ask for."""
    async with LoopbackDiscord(deadline=PATIENCE) as discord:
        bot, channel = await discord.launch(WATCHED), discord.server.channel
        gm, table = discord.server.member("GM", manage_server=True), Table(discord, channel)

        async def play(name: str, then: str = "", /, **options: object) -> None:
            reply = (await accepted(discord, gm, channel, name, **options)).message
            if then:
                await discord.click(gm, reply, then)
            await cpu_once_idle(bot, within=PATIENCE)

        await table.set_up()
        await play("content upload", "Apply", file=_largest_pack())
        await discord.autocomplete(gm, channel, "gm give", item="trinkte 77")
        await play("lookup", query="fireball")
        await play("odds", dice="20d20kh10")
        await play("atlas upload", "Use with fog", file=_painted_map(), columns=60)
        await play("map")
        await play("fight add", monster="Goblin Warrior", count=20)
        rating = (await accepted(discord, gm, channel, "fight rate")).message
        await discord.until(lambda: "⏳" not in rating.text)
        await play("recap")
        return max(map(float, re.findall(r"^Held for (\d+) ms$", bot.log, re.MULTILINE)), default=0)


def _largest_pack() -> File:
    items = {f"trinket-{n}": {"name": f"Trinket {n}"} for n in range(MOST_ENTRIES)}
    return File("trinkets.json", json.dumps({"items": items}).encode())


def _painted_map() -> File:
    noise = Image.effect_noise((300, 300), 64).convert("RGB").resize((4200, 4200))
    noise.save(saved := io.BytesIO(), "JPEG")
    return File("moor.jpg", saved.getvalue())
