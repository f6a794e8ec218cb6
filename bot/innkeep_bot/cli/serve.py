"""`innkeep serve`."""

import asyncio
import contextlib
import logging
import os
import signal
import sys

import aiohttp
import discord
from pydantic import ValidationError

from innkeep_bot.hosting.hosted import HostedInnkeep
from innkeep_bot.hosting.logs import redact, start_logging
from innkeep_bot.hosting.placement import NOT_UTF_8
from innkeep_bot.hosting.settings import Settings
from innkeep_bot.store import StoreError
from innkeep_bot.store.holding import Hold, alone_on_this_machine, claim
from innkeep_bot.store.shards import Shards
from innkeep_bot.talking.endpoints import point_at
from innkeep_content.installed import PluginError
from innkeep_rules.kernel import complaint

if sys.platform == "win32":
    from asyncio import run as _run_loop
else:
    from uvloop import run as _run_loop

SWITCH_SECONDS = 0.0005
"""How long a thread waits for the interpreter's lock before it asks for it.

A write takes that lock several times, so Python's 5 ms would keep a busy bot's replies waiting.
"""

log = logging.getLogger(__name__)


class CannotServe(Exception):
    """One line for the host."""


def run() -> None:
    settings = _settings()
    start_logging(settings.log_level, settings.log_format, settings.bot_token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    sys.setswitchinterval(SWITCH_SECONDS)
    point_at(settings.discord_api_url, settings.discord_gateway_url)
    shards = Shards.of(settings.shard_count, settings.shard_ids)
    bot = f"{settings.bot_token} {settings.discord_api_url}"
    try:
        with claim(settings.data_dir, shards) as hold, alone_on_this_machine(bot, shards):
            _run_loop(_serve(settings, hold))
    except (PluginError, StoreError) as error:
        raise CannotServe(str(error)) from None
    except discord.LoginFailure:
        raise CannotServe(
            "Discord rejected DISCORD_TOKEN. Copy a new one from the developer portal."
        ) from None
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        reason = redact(str(error), settings.bot_token)
        raise CannotServe(f"Could not connect to Discord: {reason}") from None


def _settings() -> Settings:
    try:
        settings = Settings()
    except UnicodeDecodeError:
        raise CannotServe(NOT_UTF_8) from None
    except ValidationError as error:
        fault = error.errors()[0]
        name = "".join(f"INNKEEP_{str(field).upper()}: " for field in fault["loc"][:1])
        raise CannotServe(name + complaint(error)) from None
    if not settings.bot_token:
        raise CannotServe(
            "DISCORD_TOKEN is not set. Set it to your bot's token, or try: innkeep demo"
        )
    with contextlib.suppress(OSError):
        settings.data_dir.mkdir(parents=True, exist_ok=True)
    if not (settings.data_dir.is_dir() and os.access(settings.data_dir, os.W_OK)):
        raise CannotServe(
            f"INNKEEP_DATA_DIR: {settings.data_dir} is not a folder that can be written."
        )
    return settings


async def _serve(settings: Settings, hold: Hold) -> None:
    bot = HostedInnkeep(settings, hold)
    if settings.metrics_port:
        _serve_metrics(bot, settings.metrics_host, settings.metrics_port)
    stopping = asyncio.Event()
    for stop in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(stop, stopping.set)
    async with bot:
        bot.start_chores()
        running = asyncio.create_task(bot.start(settings.bot_token))
        running.add_done_callback(lambda _: stopping.set())
        try:
            await stopping.wait()
        finally:
            await bot.put_away()
        running.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await running
    log.info("Stopped")


def _serve_metrics(bot: HostedInnkeep, host: str, port: int) -> None:
    from innkeep_bot.hosting.metrics import serve_metrics

    try:
        serve_metrics(bot, host, port)
    except OSError as error:
        raise CannotServe(
            f"Could not listen on {host}, port {port}: {error.strerror}. "
            "Change INNKEEP_METRICS_HOST or INNKEEP_METRICS_PORT."
        ) from None
