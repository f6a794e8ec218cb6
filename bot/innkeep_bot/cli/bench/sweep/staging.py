"""The servers that the script is played on."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from random import choice, randint
from typing import NamedTuple

from innkeep_bot.cli.bench.load import run_in_flight
from innkeep_bot.cli.bench.loopback import BotProcess, Channel, File, LoopbackDiscord, Member
from innkeep_bot.cli.bench.table import accepted
from innkeep_rules.grid import name_of

from . import inputs

CHARACTERS, FIGHTS, NOTES = 600, 50, 1000
PACKS, IN_A_PACK = 4, 4975
"""With what the script adds, the 20,000 entries that a server can hold."""
YEAR = 100_000
"""Entries in the journal, and lines in the ledger."""

PASSER = "passer"
"""A new member each time."""

_SHEET = {
    "hp": 900,
    "scores": "16 14 14 18 10 10",
    "gear": "Longsword, Dagger",
    "features": "Second Wind",
    "spells": "Fireball, Magic Missile, Web, Shield, Fire Bolt, Chromatic Orb",
    "slots": "9/9/9",
}


class Size(NamedTuple):
    side: int
    ogres: tuple[int, ...]
    """Added in these lots."""


NEW, BIG = Size(20, (6,)), Size(200, (20, 20, 20, 20, 18))


class Company(NamedTuple):
    """Those who play the script once."""

    seats: dict[str, tuple[Member, Channel]]
    blanks: inputs.Blanks


async def seated(discord: LoopbackDiscord, number: int, size: Size) -> Company:
    """Each company takes two channels. The fight at its table is about to begin."""
    table, side = discord.server.channels[2 * number : 2 * number + 2]
    server, blanks = table.server, inputs.Blanks(side=size.side, wyrm=inputs.words(2))
    blanks["corner"] = name_of((size.side - 1, size.side - 1))
    gm = server.member("gm", manage_server=True)
    company = [(gm, table), (server.member("host", manage_server=True), side)]
    company += [(server.member(name), side) for name in ("newcomer", "stranger", PASSER)]
    for count in size.ogres:
        await accepted(discord, gm, table, "fight add", monster="Ogre", count=count)
    for calling in ("wizard", "fighter"):
        company.append((player := server.member(calling), table))
        blanks[calling] = name = inputs.words(2)
        sheet = {"name": name, "class": f"{calling} 9", **_SHEET}
        await accepted(discord, player, table, "char quick", **sheet)
        await accepted(discord, player, table, "fight join")
    dungeon = inputs.file("dungeon.dd2vtt", blanks)
    preview = await accepted(discord, gm, table, "atlas upload", file=dungeon)
    await discord.click(gm, preview.message, "Use with fog")
    return Company({member.name: (member, channel) for member, channel in company}, blanks)


async def grow(discord: LoopbackDiscord, bot: BotProcess) -> None:
    """Make the server ten times the usual size. Its fights take the last channels."""
    server = discord.server
    gm, tables = server.member("gm", manage_server=True), server.channels[-FIGHTS:]
    for number in range(PACKS):
        pack = File(f"tome-{number}.json", inputs.pack(IN_A_PACK).encode())
        checked = await accepted(discord, gm, tables[0], "content upload", file=pack)
        await discord.click(gm, checked.message, "Apply")
    for table in tables:
        await accepted(discord, gm, table, "fight add", monster="Skeleton", count=5)

    async def arrive(number: int) -> None:
        player, table = server.member("Player"), tables[number % FIGHTS]
        calling = choice(("Bard", "Cleric", "Fighter", "Monk", "Rogue", "Wizard"))
        sheet = {"class": calling, "name": inputs.words(3)[:28], "level": randint(1, 12)}
        await accepted(discord, player, table, "char pregen", **sheet)
        if number < 5 * FIGHTS:
            await accepted(discord, player, table, "explore" if number < FIGHTS else "fight join")

    async def write(number: int) -> None:
        form = await discord.perform(discord.command(gm, tables[number % FIGHTS], "journal add"))
        await discord.submit(form, {"title": inputs.words(4), "text": inputs.words(60)})

    await run_in_flight(arrive, range(CHARACTERS))
    await run_in_flight(write, range(NOTES))
    for table in tables:
        await accepted(discord, gm, table, "fight next")
    await bot.terminate()
    await asyncio.to_thread(_age, bot.save_of(server))
    await bot.start()


def _age(save: Path) -> None:
    """Repeat the history until it is a year's worth."""
    copies = {
        "journal": "at, body",
        "ledger": "at, user, scene, account, name, owner, kind, item, change, balance, why",
    }
    with closing(sqlite3.connect(save)) as file, file:
        for table, columns in copies.items():
            while lacking := YEAR - file.execute(f"SELECT count(*) FROM {table}").fetchone()[0]:
                file.execute(
                    f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {table} LIMIT ?",
                    [lacking],
                )
