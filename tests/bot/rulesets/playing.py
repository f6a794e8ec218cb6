"""What the tests of rulesets share."""

import sqlite3
from contextlib import closing

from tests.bot.reading import text
from tests.bot.test_notes import send
from tests.manual import files

EXAMPLES = files("docs/gms/generic.md") | files("docs/contributors/plugins.md")
NO_PART = "no part of this server's rules"


async def switch(inn, ruleset):
    return await inn.click(inn.gm, await inn.slash(inn.gm, "setup", ruleset=ruleset), "Switch")


async def create(inn, member, name, attributes=""):
    form = await member.slash(inn.channel, "char create")
    return await send(member, form, name=name, attributes=attributes)


async def said(inn, member, path, /, **options):
    return text(await inn.slash(member, path, **options))


async def stored(inn):
    """Every record but the server's own, as it is on disk."""
    await inn.bot.game.servers.close()
    with closing(sqlite3.connect(inn.folder / f"{inn.server.id}.sqlite")) as file:
        return set(file.execute("SELECT * FROM records WHERE key != 'server'"))
