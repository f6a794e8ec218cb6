"""Faults of the disk, of a save and of the clock, against the real process."""

import asyncio
import gzip
import itertools
import json
import multiprocessing
import resource
import signal
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from innkeep_bot.cli.bench.command import SERVE
from innkeep_bot.cli.bench.loopback import BotExited, LoopbackDiscord
from innkeep_bot.store import saves
from innkeep_bot.store.migrating import Writer
from innkeep_bot.store.restoring import restore
from tests.process.conftest import Hosted
from tests.store.saves.make import PLAYER, SAVES

pytestmark = pytest.mark.faults

WITH_A_WRONG_CLOCK = """
import os, pathlib, runpy, time
error, right = pathlib.Path(os.environ["CLOCK_ERROR"]), time.time
time.time = lambda: right() + int(error.read_text() or 0)
runpy.run_module("innkeep_bot.cli", run_name="__main__")
"""


@pytest.fixture
async def discord():
    async with LoopbackDiscord(servers=2, deadline=60) as discord:
        yield discord


async def with_mira(discord, bot):
    hosted = Hosted(discord, bot)
    sheet = {"class_": "Fighter", "scores": "10 10 10 10 10 10", "hp": 100}
    await hosted.slash(hosted.player, "char quick", name="Mira", **sheet)
    return hosted


async def hurt(hosted):
    return await hosted.slash(hosted.gm, "gm damage", targets="Mira", amount="1")


async def hp(hosted):
    return (await hosted.inspect("Mira"))["hp"]


async def the_other_server_plays(discord):
    server = discord.servers[1]
    reply = await discord.slash(server.member("Player"), server.channel, "roll", dice="7")
    return "**7**" in reply.text


async def db(*arguments):
    pipe = asyncio.subprocess.PIPE
    command = [*SERVE[:-1], "db", *map(str, arguments), "--json"]
    process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
    out, err = await process.communicate()
    return json.loads(out or "null"), err.decode()


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process")
@pytest.mark.parametrize("room", [0, 5000], ids=["none", "part of a write"])
async def test_while_writes_fail_nothing_changes_and_afterwards_play_resumes(discord, room):
    hosted = await with_mira(discord, bot := await discord.launch(SERVE))
    await hosted.slash(hosted.gm, "gm effect", targets="Mira", effect="Prone", duration="2s")
    log = saves.log_of(bot.save_of(discord.server))
    limits = bot.usage.rlimit(resource.RLIMIT_FSIZE)
    bot.usage.rlimit(resource.RLIMIT_FSIZE, (log.stat().st_size + room, limits[1]))

    refusals = await asyncio.gather(*(hurt(hosted) for _ in range(5)))
    await asyncio.sleep(3)  # The timer meets it too.
    assert all("nothing was changed" in each.text and each.ephemeral for each in refusals)
    assert not discord.posts
    assert f"Server {discord.server.id}" in bot.log

    bot.usage.rlimit(resource.RLIMIT_FSIZE, limits)
    await hurt(hosted)
    await discord.until(lambda: discord.posts)
    assert await hp(hosted) == 99
    await bot.restart()
    assert await hp(hosted) == 99
    assert ["Prone wears off" in post.text for post in discord.posts] == [True]
    assert (await db("check", "--data-dir", bot.data_dir))[1] == ""


async def test_a_damaged_file_stops_its_own_server_until_a_backup_is_restored(discord):
    hosted = await with_mira(discord, bot := await discord.launch(SERVE))
    where, save = ("--data-dir", bot.data_dir), bot.save_of(discord.server)
    (backup,), _ = await db("backup", *where)
    assert "not safe beside it" in (await db("restore", save.stem, backup["name"], *where))[1]
    await bot.terminate()
    with save.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 8192)
    await bot.start()

    assert "save is damaged" in (await hurt(hosted)).text
    assert await the_other_server_plays(discord)
    assert f"{save.name}: database disk image is malformed" in bot.log
    assert save.stem in (await db("check", *where))[1]

    await bot.terminate()
    await db("restore", save.stem, backup["name"], *where)
    await bot.start()
    await hurt(hosted)
    assert await hp(hosted) == 99


async def test_a_record_that_breaks_its_system_and_its_timer_stops_nothing_else(discord):
    hosted = await with_mira(discord, bot := await discord.launch(SERVE))
    await hosted.slash(hosted.gm, "gm effect", targets="Mira", effect="Prone", duration="3s")
    await bot.terminate()
    with closing(sqlite3.connect(bot.save_of(discord.server))) as file, file:
        broken = f"s{discord.server.channels[1].id}"
        file.execute("INSERT INTO records VALUES (?, 'Wait', '[]', 1, 1)", [broken])
    await bot.start()

    await discord.until(lambda: len(discord.posts) == 2)
    warning, news = sorted(discord.posts, key=lambda post: "wears off" in post.text)
    assert "A timer on this server has failed" in warning.text
    assert "Prone wears off" in news.text
    assert f"the timer Wait of {broken} failed" in bot.log
    there = await discord.slash(hosted.gm, warning.channel, "fight add", monster="Wolf")
    assert "nothing was changed" in there.text
    await hurt(hosted)
    assert await hp(hosted) == 99
    assert await the_other_server_plays(discord)


async def test_the_clock_jumps_a_month_either_way_and_poison_keeps_its_pace(discord, tmp_path):
    (error := tmp_path / "error").touch()
    argv = [sys.executable, "-c", WITH_A_WRONG_CLOCK, "serve"]
    hosted = await with_mira(discord, await discord.launch(argv, CLOCK_ERROR=str(error)))
    await hosted.slash(hosted.gm, "gm effect", targets="Mira", effect="Poison", duration="1h")

    for jump in (30 * 86_400, -30 * 86_400, 0):
        before = await hp(hosted)
        error.write_text(str(jump))
        await asyncio.sleep(3.1)
        assert 1 <= before - await hp(hosted) <= 4
    assert "clock has jumped by +2592000 s" in hosted.bot.log


async def test_a_stored_save_that_waits_for_a_reaction_plays_on(discord, tmp_path):
    save = saves.path_of(tmp_path, discord.server.id)
    save.write_bytes(gzip.decompress((SAVES / "format-1.sqlite.gz").read_bytes()))
    (tmp_path / "uptime-0.json").write_text('{"alive": 1000000}')
    discord.server.channel.id = 1
    hosted = Hosted(discord, await discord.launch(SERVE, tmp_path))
    hosted.player.id = PLAYER.user

    prompt = await hosted.slash(hosted.player, "play")
    choices = await discord.click(hosted.player, prompt, "Respond")

    assert "misses **Mira**" in (await discord.click(hosted.player, choices, "Shield")).text


async def test_only_a_removal_is_noted_as_one_even_if_the_bot_was_down(discord):
    bot = await discord.launch(SERVE)
    await with_mira(discord, bot)
    await the_other_server_plays(discord)
    first, second = discord.servers

    async def statuses():
        found, _ = await db("list", "--data-dir", bot.data_dir)
        return [each["status"].split()[0] for each in found]

    await discord.gateway.dispatch(first, "GUILD_DELETE", {"id": first.id, "unavailable": True})
    await discord.gateway.dispatch(second, "GUILD_DELETE", {"id": second.id})
    assert await statuses() == ["ok", "removed"]

    await bot.terminate()
    discord.servers.remove(first)
    await bot.start()
    await asyncio.sleep(3)  # discord.py waits two seconds for more servers before it is ready.
    assert await statuses() == ["removed", "ok"]


async def test_a_second_process_is_refused_and_a_reshard_carries_a_game_over(discord, tmp_path):
    folders = tmp_path / "a", tmp_path / "b"
    discord.server = discord.servers[1]
    hosted = await with_mira(discord, bot := await discord.launch(SERVE, folders[0]))
    with pytest.raises(BotExited, match="Another Innkeep is serving all shards"):
        await discord.launch(SERVE, folders[0])
    with pytest.raises(BotExited, match="this bot from another folder"):
        await discord.launch(SERVE, tmp_path / "elsewhere")
    assert "Stop every process" in (await db("reshard", *folders))[1]
    await hurt(hosted)
    await bot.kill()

    moved, _ = await db("reshard", *folders)

    assert [each["moved_in"] for each in moved] == [0, 1]
    with pytest.raises(BotExited, match="innkeep db reshard"):
        await discord.launch(SERVE, folders[0])
    await discord.launch(SERVE, folders[1], INNKEEP_SHARD_COUNT="2", INNKEEP_SHARD_IDS="1")
    assert await hp(hosted) == 99


def restore_by_turns(save, sources, began):
    began.set()
    for source in itertools.cycle(sources):
        restore(save, source, 0)


def test_a_restore_that_is_killed_at_any_moment_leaves_one_whole_save(tmp_path):
    save, *sources = (tmp_path / f"{number}.sqlite" for number in range(3))
    for path in (save, *sources):
        with closing(sqlite3.connect(path, factory=Writer)) as file, file:
            rows = [(number, path.stem.encode() * 100_000) for number in range(20)]
            file.executemany("INSERT INTO files VALUES (?, ?)", rows)
    forking, chance, seen = multiprocessing.get_context("fork"), Random(1), set()

    for _ in range(25):
        began = forking.Event()
        restoring = forking.Process(target=restore_by_turns, args=(save, sources, began))
        restoring.start()
        began.wait(60)
        restoring.join(chance.uniform(0, 0.2))
        restoring.kill()
        restoring.join()
        assert restoring.exitcode == -signal.SIGKILL
        with saves.reading(save) as file:
            assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            ((data, count),) = file.execute("SELECT data, count(*) FROM files GROUP BY data")
        assert count == 20
        seen.add(data[0])

    assert len(seen) > 1
