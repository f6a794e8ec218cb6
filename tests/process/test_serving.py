"""Starting and stopping."""

import asyncio
import os
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import aiohttp
import discord
import pytest

from innkeep_bot.cli.bench.command import SERVE
from innkeep_bot.cli.bench.loopback import BotExited, LoopbackDiscord


async def test_it_logs_an_invite_with_the_least_permissions_and_stops_cleanly(hosted):
    await hosted.slash(hosted.player, "roll", dice="d20")

    assert await hosted.bot.terminate() == 0

    invite = next(word for word in hosted.bot.log.split() if "oauth2" in word)
    asked = discord.Permissions(int(parse_qs(urlsplit(invite).query)["permissions"][0]))
    assert {name for name, wanted in asked if wanted} == {
        "read_messages", "send_messages", "send_messages_in_threads", "embed_links", "attach_files",
    }  # fmt: skip
    assert not list(hosted.bot.data_dir.glob("*-wal"))
    assert hosted.bot.settings["DISCORD_TOKEN"] not in hosted.bot.log


async def test_commands_are_synced_again_only_when_they_differ(hosted):
    await hosted.bot.restart()
    assert hosted.discord.syncs == 1

    (hosted.bot.data_dir / "commands.sha256").write_text("from another version")
    await hosted.bot.restart()

    assert hosted.discord.syncs == 2


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"INNKEEP_SHARD_COUNT": "two"}, "INNKEEP_SHARD_COUNT"),
        ({"INNKEEP_SHARD_COUNT": "2", "INNKEEP_SHARD_IDS": "1,2"}, "INNKEEP_SHARD_IDS"),
    ],
)
async def test_a_bad_setting_gets_one_clear_line(settings, cause):
    async with LoopbackDiscord() as double:
        with pytest.raises(BotExited) as stopped:
            await double.launch(SERVE, **settings)

    assert stopped.value.returncode == 1
    (line,) = stopped.value.log.splitlines()
    assert cause in line


def test_the_demo_prints_its_opening_scene_with_no_token():
    demo = [sys.executable, "-m", "innkeep_bot.cli", "demo", "--no-browser"]
    settings = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}

    done = subprocess.run(demo, env=settings, capture_output=True, encoding="utf-8", check=False)

    assert (done.returncode, done.stderr) == (0, "")
    assert "The Dry Boot" in done.stdout
    assert "[Ask for double]" in done.stdout


async def test_the_demos_page_loads_our_script_and_then_simcords():
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-u", "-m", "innkeep_bot.cli", "demo", stdout=subprocess.PIPE
    )
    try:
        address = await anext(line async for line in demo.stdout if line.startswith(b"http://"))
        origin = address.decode().partition("/#")[0]
        async with aiohttp.ClientSession(origin, raise_for_status=True) as browser:
            page, ours, theirs = [
                await (await browser.get(path)).text() for path in ("/", "/app.js", "/simcord.js")
            ]
    finally:
        demo.terminate()
        await demo.communicate()

    assert 'import "./simcord.js"' in ours
    assert "simcordPreview" in theirs
    for needed in ('src="/app.js"', 'id="channel-timeline"', 'id="channel-message-list"'):
        assert needed in page
