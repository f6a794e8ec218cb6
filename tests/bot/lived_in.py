"""A server on which every system has been played, and ways to look into its file."""

import io
import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from innkeep_bot.features.admin import restoring
from tests.bot.reading import labels, text
from tests.bot.test_notes import write

THEIRS = "Zq"
"""Every word of the leaving player's starts with it."""


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    """A worker takes seconds to start. The test of the real process has one."""

    async def here(work):
        return work()

    monkeypatch.setattr(restoring, "apart", here)


def save_of(inn, server=None):
    return inn.folder / f"{(server or inn.server).id}.sqlite"


def dump(path, *tables):
    with closing(sqlite3.connect(path)) as save:
        return [row for table in tables for row in save.execute(f"SELECT * FROM {table}")]


async def attached(message):
    (file,) = message.attachments
    return file.filename, await file.read()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def lines_of(data):
    return [json.loads(line) for line in data.splitlines()]


def last_words(inn):
    """A refused click is answered by a follow-up."""
    return inn.env.http_requests[-1].json["content"]


async def show_admin_to(inn, member):
    """As a server can in its settings."""
    (admin,) = [each for each in await inn.bot.tree.fetch_commands() if each.name == "admin"]
    inn.server.set_command_permissions(admin, {member: True})


async def restore(inn, file):
    return await inn.click(inn.gm, await inn.slash(inn.gm, "admin restore", file=file), "Apply")


async def erase(inn, member):
    done = await inn.click(member, await inn.slash(member, "privacy erase"), "Erase")
    assert "is erased" in text(done)
    await inn.delivered()
    return done


async def play_everything(inn):
    """`inn.player` has Zqmira at the table, Zqwalker in the world, and once had Zqgone."""
    me, other, gm, slash = inn.player, inn.other, inn.gm, inn.slash
    await slash(gm, "setup", log_channel=inn.server.create_text_channel("log"))
    async with inn.bot.game.servers[inn.server.id].closed():  # So that the wolf always lives.
        with closing(sqlite3.connect(save_of(inn))) as save, save:
            save.execute("UPDATE server SET seed = 'c'")
    await slash(other, "char pregen", class_="fighter", name="Odo")
    await slash(me, "char pregen", class_="rogue", name="Zqgone")
    await slash(me, "bag give", item="Dagger", to="Odo")
    await slash(me, "char delete", character="Zqgone")

    await slash(me, "char pregen", class_="druid", name="Zqwalker")
    await slash(gm, "gm world teleport", targets="Zqwalker", room="The Homestead")
    for command in ("explore", "farm", "shop", "craft", "guild"):
        await slash(me, command)
    await slash(gm, "gm world spawn", npc="Wolf", room="The Homestead")
    await inn.pass_time(6)

    await slash(
        me, "char quick", name="Zqearly", class_="Wizard 5", hp=60, scores="10 14 12 16 10 8",
        spells="shield, bless, find familiar", attacks="Zqclaws +5 1d6+3 slashing",
        counters="Zqfocus 2/short", gear="Dagger, Club, Rope",
    )  # fmt: skip
    await slash(me, "char edit", reason="zqreason", name="Zqmira")
    await slash(me, "char macro", name="zqmacro", dice="1d6+2")
    await slash(me, "roll", dice="1d20 zqlabel", show="private")
    await slash(me, "roll", dice="stealth", show="blind", faces=[17])
    await slash(me, "whisper", text="zqwhisper")
    await slash(gm, "whisper", text="zqheard", to="Zqmira")
    await slash(gm, "whisper", text="for Odo alone", to="Odo")
    await slash(other, "whisper", text="from Odo alone")
    await slash(me, "inbox")
    await slash(gm, "gm note", target="Zqmira", text="zqbehind the screen")
    await write(inn, me, "Zqtitle", "zqnote", character="Odo")
    await write(inn, me, "Zqdropped", "zqdropped")
    await inn.click(me, await slash(me, "journal delete", note="2"), "Delete for good")
    await write(inn, other, "A debt", "She owes me.", character="Zqmira")
    await write(inn, gm, "The twist", "She is the heir.", character="Zqmira", secret=True)
    await slash(gm, "gm award", targets="Zqmira, Odo", xp=50, coin="10 gp")
    await slash(gm, "gm check", test="perception", dc=23, targets="Zqmira, Odo")
    await slash(me, "bag stash", put="Club")
    pile = await slash(gm, "gm loot", items="Rope, Torch")
    await inn.click(me, pile, next(each for each in labels(pile) if "Rope" in each))
    done = await slash(other, "bag trade", with_="Zqmira", give="1 gp")
    await inn.click(me, done, "Confirm")
    await inn.click(other, done, "Confirm")
    trade = await slash(me, "bag trade", with_="Odo", give="Dagger")
    await slash(other, "away", lend_to=me)
    await slash(other, "away")

    await slash(gm, "fight add", monster="Ogre", faces=[1])
    await slash(gm, "fight add", monster="Ghoul", hidden=True, faces=[1, 1])
    await slash(me, "fight join", faces=[20])
    await slash(other, "fight join", faces=[10])
    await slash(gm, "fight next")
    await slash(me, "attack", targets="Ogre", weapon="Zqclaws")
    await slash(gm, "undo")
    await slash(me, "cast", spell="bless", targets="Odo", override=False)
    await inn.delivered()
    return trade
