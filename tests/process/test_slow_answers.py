"""Commands whose write is held up until they have been deferred."""

import sqlite3
from contextlib import closing

from innkeep_bot.cli.bench.loopback import Fault


async def test_a_lost_ping_is_posted_without_the_card(hosted):
    discord, player = hosted.discord, hosted.player
    await hosted.slash(
        player, "char quick", name="Mira", class_="Fighter", hp=900, scores="10 " * 6
    )
    await hosted.slash(player, "fight add", monster="Rat")
    await hosted.slash(player, "fight join")
    begin = discord.command(player, hosted.channel, "fight next")

    discord.inject(Fault("POST", "/webhooks/", 403, times=1))
    with closing(sqlite3.connect(hosted.bot.data_dir / f"{discord.server.id}.sqlite")) as file:
        file.execute("BEGIN IMMEDIATE")
        await discord.deliver(begin)
        await discord.until(lambda: begin.deferred)
    await discord.until(lambda: discord.posts)
    await hosted.bot.terminate()

    assert "a ping was lost" in hosted.bot.log
    assert "Mira's turn" in begin.message.text
    assert [(post.content, post.embeds) for post in discord.posts] == [(begin.message.content, [])]


async def test_slow_commands_are_deferred_within_discords_three_seconds(hosted):
    """The file is not yet open, so even the checks before a command have to wait."""
    discord, player = hosted.discord, hosted.player
    roll = discord.command(player, hosted.channel, "roll", dice="d20 late")
    slow = [roll, *(discord.command(player, hosted.channel, path) for path in ("explore", "sheet"))]

    with closing(sqlite3.connect(hosted.bot.save_of(discord.server))) as file:
        file.execute("BEGIN EXCLUSIVE")
        for each in slow:
            await discord.deliver(each)
        await discord.until(lambda: all(each.callback for each in slow))
    await discord.answered(roll)

    assert all(each.deferred for each in slow)
    assert max(each.latency for each in slow) < 3
    assert "late" in roll.message.text
