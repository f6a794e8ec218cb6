"""Telling Discord the commands, when they are not what it already has."""

import asyncio
import hashlib
import json
import logging
from pathlib import Path

from discord.ext import commands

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


def _read(stamp: Path) -> bytes:
    return stamp.read_bytes() if stamp.exists() else b""
