"""`autocomplete`: among 20,000 names through the real process, against a bare discord.py reply."""

import asyncio
import json
from itertools import cycle
from random import Random

from innkeep_content import built_in_rules
from innkeep_rules.systems.inventory import ITEMS

from .command import SERVE
from .load import in_bare_replies
from .loopback import File, LoopbackDiscord

NAMES, IN_A_PACK = 20_000, 5000
QUERIES_IN_A_ROUND = 2000


def autocomplete() -> float:
    """A server's own items, asked for by prefix (80%), by part (15%) and with a slip (5%)."""
    return asyncio.run(_measure())


async def _measure() -> float:
    chance = Random(1)
    names = _names(chance)
    queries = cycle([_query(chance, chance.choice(names)) for _ in range(10 * QUERIES_IN_A_ROUND)])
    async with LoopbackDiscord() as discord:
        innkeep = await discord.launch(SERVE)
        gm, channel = discord.server.member("GM", manage_server=True), discord.server.channel
        for first in range(0, NAMES, IN_A_PACK):
            items = {f"item-{n}": {"name": names[n]} for n in range(first, first + IN_A_PACK)}
            pack = File(f"from-{first}.json", json.dumps({"items": items}).encode())
            checked = await discord.slash(gm, channel, "content upload", file=pack)
            await discord.click(gm, checked, "Apply")

        async def offered(typed: str) -> list[str]:
            return list(await discord.autocomplete(gm, channel, "gm give", item=typed))

        for name in names[::IN_A_PACK]:
            if name not in await offered(name):
                raise RuntimeError(f"The benchmark's {name} was not offered")
        return await in_bare_replies(innkeep, lambda _: offered(next(queries)), QUERIES_IN_A_ROUND)


def _names(chance: Random) -> list[str]:
    """Two to four words each, as common as they are in the names of the built-in items."""
    known = built_in_rules().catalogue.names(ITEMS)
    words = [word for name in known for word in name.split() if word.isalpha()]
    names: dict[str, str] = {}
    while len(names) < NAMES:
        name = " ".join(chance.sample(words, chance.randint(2, 4)))
        if name not in known:
            names[name.lower()] = name
    return list(names.values())


def _query(chance: Random, name: str) -> str:
    kind = chance.random()
    if kind < 0.8:
        return name[: chance.randint(1, 12)]
    at = chance.randrange(1, len(name) - 2)
    if kind < 0.95:
        return name[at : at + chance.randint(3, 10)]
    return name[:at] + "q" + name[at + 1 :]
