"""The Discord client: it holds the pieces together."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from innkeep_bot.chance import fair_die
from innkeep_bot.clocks.timekeeping import SteadyClock
from innkeep_bot.desk import Desk
from innkeep_bot.features.play.guide import leaves
from innkeep_bot.features.rulesets import keep_to_rulesets
from innkeep_bot.features.setup import PERMISSIONS
from innkeep_bot.game import Game
from innkeep_bot.heartbeat import Heartbeat
from innkeep_bot.plugins import installed_features
from innkeep_bot.reception import Reception
from innkeep_bot.store.shards import Shards
from innkeep_bot.talking.live import LiveCards
from innkeep_bot.talking.outbox import Outbox
from innkeep_bot.talking.recalling import call_again, cut_off_tables
from innkeep_bot.talking.syncing import sync_if_changed
from innkeep_bot.talking.tidings import Tidings
from innkeep_bot.ui.features import Gallery
from innkeep_content import built_in_rules
from innkeep_rules.dice import Dice

GRACE_SECONDS = 3

_SELDOM_HEARD = frozenset({"socket_event_type", "interaction", "app_command_completion"})
"""Every command sets these off, and discord.py is slow to find that nothing listens."""

log = logging.getLogger(__name__)


class Innkeep(commands.AutoShardedBot):
    def __init__(
        self,
        data_dir: Path,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        dice: Dice = fair_die,
        clock: Callable[[], float] | None = None,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]
        )
        self.data_dir = data_dir
        first_shard = min(shard_ids or [0])
        gallery, clock = Gallery(installed_features()), clock or SteadyClock()
        self.game = Game(data_dir, built_in_rules(), gallery, dice, clock, first_shard)
        self.outbox = Outbox(self, self.game)
        self.live = LiveCards(self.game)
        self.desk = Desk(self.game, self.outbox, self.live)
        self.heartbeat = Heartbeat(self.game, self.outbox, self.live)
        self._reception = Reception(self.desk, self.tree)

    async def add_features(self) -> None:
        for feature in self.game.gallery.features:
            for cog in feature.cogs:
                await self.add_cog(cog(self.desk))
        for leaf in leaves(self.tree).values():
            if module := self.game.registry.module_of(leaf.callback):
                leaf.checks = [partial(self._reception.is_on, module)]  # The old is the class's.
        keep_to_rulesets(leaves(self.tree).values(), self.game)

    async def setup_hook(self) -> None:
        await self.add_features()
        await self.add_cog(Tidings(self.game.servers, self.outbox))
        if 0 in (self.shard_ids or [0]):  # Commands are global, so one process sees to them.
            await sync_if_changed(self, self.data_dir / "commands.sha256")
        last_alive = await self.game.uptime.start(int(self.game.clock()))
        shards = Shards.of(self.shard_count, self.shard_ids)
        cut_off = await asyncio.to_thread(cut_off_tables, self.data_dir, shards, last_alive)
        await self.take_on_saves(shards)
        for server_id, scene in cut_off:
            await call_again(self.game, self.game.servers[server_id], scene)
        log.info("%d save(s) in %s", len(self.game.servers.known), self.data_dir.absolute())
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite Innkeep to a server: %s", invite)

    async def take_on_saves(self, shards: Shards) -> None:
        self.game.servers.adopt_files(shards.has)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if event == "interaction":
            self._reception.receive(args[0])
        is_heard = event in self._listeners or f"on_{event}" in self.extra_events
        if is_heard or event not in _SELDOM_HEARD:
            super().dispatch(event, *args, **kwargs)

    async def on_ready(self) -> None:
        log.info("Ready on %d server(s)", len(self.guilds))

    async def put_away(self) -> None:
        """Finish what is under way and close every file."""
        await self.desk.close(GRACE_SECONDS)
        await self.heartbeat.stop()
        if self.game.reach.is_whole:
            await self.game.uptime.stop(int(self.game.clock()))
        await asyncio.gather(self.outbox.finish(GRACE_SECONDS), self.live.close(GRACE_SECONDS))
        await self.game.servers.shut()
        await self.desk.close(GRACE_SECONDS)  # A slow write has only now learnt its fate.
