"""The Discord client: it holds the pieces together and keeps the commands in sync."""

import asyncio
import hashlib
import json
import logging
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands
from pydantic import ValidationError

from innkeep_bot.chance import fair_die
from innkeep_bot.desk import APOLOGY, Desk
from innkeep_bot.features import FEATURES
from innkeep_bot.features.play.guide import leaves
from innkeep_bot.features.setup import PERMISSIONS
from innkeep_bot.game import Game
from innkeep_bot.live import LiveCards
from innkeep_bot.outbox import Outbox
from innkeep_bot.scheduler import Heartbeat
from innkeep_bot.store import StoreError
from innkeep_bot.ui.features import Gallery
from innkeep_bot.ui.forms import Submission
from innkeep_bot.ui.sending import Responder
from innkeep_content import built_in_rules
from innkeep_rules.dice import Dice
from innkeep_rules.kernel import Intent, Refused, complaint
from innkeep_rules.systems.settings import refuse_if_off

GRACE_SECONDS = 3
_EVENTS = {
    discord.InteractionType.component: "press",
    discord.InteractionType.modal_submit: "submission",
}

log = logging.getLogger(__name__)


class Innkeep(commands.AutoShardedBot):
    def __init__(
        self,
        data_dir: Path,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        dice: Dice = fair_die,
        clock: Callable[[], float] = time.time,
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
        self.game = Game(data_dir, built_in_rules(), Gallery(FEATURES), dice, clock, first_shard)
        self.outbox = Outbox(self, self.game)
        self.live = LiveCards(self.game)
        self.desk = Desk(self.game, self.outbox, self.live)
        self.heartbeat = Heartbeat(self.game, self.outbox, self.live)
        self.tree.error(self._command_failed)

    async def add_features(self) -> None:
        for feature in FEATURES:
            for cog in feature.cogs:
                await self.add_cog(cog(self.desk))
        for leaf in leaves(self.tree).values():
            if module := self.game.registry.module_of(leaf.callback):
                leaf.checks = [partial(self._is_on, module)]  # The old list is the class's.

    async def setup_hook(self) -> None:
        await self.add_features()
        if 0 in (self.shard_ids or [0]):  # Commands are global, so one process sees to them.
            await self._sync_if_changed()
        await self.game.uptime.start(int(self.game.clock()))
        self.game.servers.adopt_files(self._is_ours)
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite Innkeep to a server: %s", invite)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """The tree has commands in hand, so no task is made just to pass over them."""
        if event == "interaction":
            event = _EVENTS.get(args[0].type, event)
        super().dispatch(event, *args, **kwargs)

    async def on_press(self, interaction: discord.Interaction) -> None:
        await self.desk.press(interaction)

    async def on_submission(self, interaction: discord.Interaction) -> None:
        """A form, however long ago it was opened."""
        data: dict[str, Any] = dict(interaction.data or {})
        verb, *arguments = data["custom_id"].split(":")
        try:
            if not (form := self.game.gallery.forms.get(verb)):
                raise Refused("That form is no longer in use. Try /play.")
            submission = Submission(form.values(data["components"]), interaction, self.desk)
            answer = await form.answer(submission, *arguments)
        except Exception as error:  # noqa: BLE001  It is logged if it is a fault of ours.
            await Responder(interaction).refuse(_excuse(error))
            return
        if isinstance(answer, Intent):
            await self.desk.play(interaction, answer, private=form.private)
        else:
            await self.desk.show(interaction, asyncio.sleep(0, answer), private=form.private)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_table(channel.guild.id, channel.id, for_good=True)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_table(thread.guild_id, thread.thread_id, for_good=True)

    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        """An archived thread needs nothing, since the next post opens it again."""
        if thread.data["thread_metadata"].get("locked"):
            await self._lose_table(thread.guild_id, thread.thread_id, for_good=False)

    async def on_ready(self) -> None:
        log.info("Ready on %d server(s)", len(self.guilds))

    async def put_away(self) -> None:
        """Finish what is under way and close every file."""
        await self.desk.close(GRACE_SECONDS)
        await self.heartbeat.stop()
        await self.game.uptime.stop(int(self.game.clock()))
        await asyncio.gather(self.outbox.finish(GRACE_SECONDS), self.live.close(GRACE_SECONDS))
        await self.game.servers.shut()
        await self.desk.close(GRACE_SECONDS)  # A slow write has only now learnt its fate.

    async def _lose_table(self, server_id: int, channel: int, *, for_good: bool) -> None:
        if server := self.game.servers.known.get(server_id):  # One that never played has no file.
            await self.outbox.lose_table(server, channel, for_good=for_good)

    async def _is_on(self, module: str, interaction: discord.Interaction) -> bool:
        """It spares a member a form or an upload that the rules would only then refuse."""
        try:
            server = self.game.servers[interaction.guild_id or 0]
            refuse_if_off(await self.game.options(server), module)
        except Refused as refusal:
            raise app_commands.CheckFailure from refusal
        except StoreError:
            pass  # The command will meet it too, and say so.
        return True

    def _is_ours(self, server_id: int) -> bool:
        return not self.shard_ids or (server_id >> 22) % self.shard_count in self.shard_ids

    async def _sync_if_changed(self) -> None:
        tree = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        described = json.dumps([self.application_id, tree], sort_keys=True)
        digest = hashlib.sha256(described.encode()).hexdigest()
        stamp = self.data_dir / "commands.sha256"
        if not stamp.exists() or await asyncio.to_thread(stamp.read_text) != digest:
            await self.tree.sync()
            await asyncio.to_thread(stamp.write_text, digest)
            log.info("Synced %d commands", len(tree))

    async def _command_failed(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """For what goes wrong before a command reaches the desk."""
        await Responder(interaction).refuse(_excuse(error.__cause__ or error))


def _excuse(error: BaseException) -> str:
    if isinstance(error, Refused):
        return str(error)
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        why = "give at least one name" if fault["type"] == "too_short" else complaint(error)
        where = "".join(f" for {field}" for field in fault["loc"][:1])
        return f"That will not do{where}: {why}."
    log.error("A command failed", exc_info=error)
    return APOLOGY
