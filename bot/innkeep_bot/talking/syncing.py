"""The commands that Discord has: replacing them when they differ, and what their age tells."""

import asyncio
import hashlib
import json
import logging
from datetime import timedelta
from pathlib import Path

import discord
from discord.ext import commands

NEW_FOR = timedelta(minutes=10)
"""Time for all of a new bot's processes to start, after the first has synced the commands."""

log = logging.getLogger(__name__)


async def sync_if_changed(bot: commands.AutoShardedBot, stamp: Path) -> None:
    tree = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    described = json.dumps([bot.application_id, tree], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest().encode()
    if digest == await asyncio.to_thread(_read, stamp):
        return
    await bot.tree.sync()
    log.info("Synced %d commands", len(tree))
    try:
        await asyncio.to_thread(stamp.write_bytes, digest)
    except OSError as error:
        log.warning("Could not write %s, so the next start syncs again: %s", stamp.name, error)


async def is_new(bot: commands.AutoShardedBot) -> bool:
    """Whether the bot has never run before. A command keeps its id, and so its age, when synced."""
    made = [discord.utils.snowflake_time(each.id) for each in await bot.tree.fetch_commands()]
    return all(abs(discord.utils.utcnow() - moment) < NEW_FOR for moment in made)


def _read(stamp: Path) -> bytes:
    return stamp.read_bytes() if stamp.exists() else b""
