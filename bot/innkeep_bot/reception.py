"""What an interaction passes on its way to the desk: repeats, the rate limit and routing."""

import asyncio
import logging
from collections import OrderedDict
from contextlib import suppress
from typing import Any, cast

import discord
from discord import InteractionType, app_commands
from pydantic import ValidationError

from innkeep_bot.desk import Desk
from innkeep_bot.talking.background import in_background
from innkeep_bot.talking.excuses import excuse
from innkeep_bot.talking.glancing import glance
from innkeep_bot.talking.limits import Limited
from innkeep_bot.ui import wire
from innkeep_bot.ui.card import Message
from innkeep_bot.ui.features import Press
from innkeep_bot.ui.forms import Submission
from innkeep_bot.ui.sending import UNDELIVERED, Responder, note_arrival, was_replayed
from innkeep_rules.kernel import SERVER, Intent, Refused, complaint
from innkeep_rules.systems.settings import Options, refuse_if_off

REMEMBERED = 4096

log = logging.getLogger(__name__)


class Reception:
    def __init__(self, desk: Desk, tree: app_commands.CommandTree[Any]) -> None:
        self._desk = desk
        self._game = desk.game
        self._tree = tree
        self._seen: OrderedDict[int, None] = OrderedDict()
        tree.interaction_check = self._admit  # type: ignore[method-assign]
        tree.error(self._command_failed)

    def receive(self, interaction: discord.Interaction) -> None:
        """Call it as the event is read. The tree has commands in hand, and these are the rest."""
        note_arrival(interaction, replayed=self._game.reach.is_lost(interaction.guild_id or 0))
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            in_background(self._route(interaction))

    async def is_on(self, module: str, interaction: discord.Interaction) -> bool:
        """It spares a member a form or an upload that the rules would only then refuse."""
        try:
            if state := await glance(self._game, interaction):
                refuse_if_off(state.get(Options, SERVER), module)
        except Refused as refusal:
            raise app_commands.CheckFailure from refusal
        return True

    async def _admit(self, interaction: discord.Interaction, /) -> bool:
        """One that is turned away has had whatever answer it needs."""
        if self._is_repeat(interaction):
            return False
        limits, user = self._desk.limits, interaction.user.id
        if interaction.type is InteractionType.autocomplete:
            if limits.may_complete(user) and not was_replayed(interaction):
                return True
            with suppress(*UNDELIVERED):
                await wire.respond(interaction, wire.CHOICES, Message({"choices": []}, {}))
            return False
        try:
            limits.count_action(user)
            if _data(interaction).get("resolved", {}).get("attachments"):
                limits.count_labour(user)
        except Limited as refusal:
            self._desk.timed("limited", 0)
            await _excuse(interaction, refusal)
            return False
        return True

    async def _route(self, interaction: discord.Interaction) -> None:
        if not await self._admit(interaction):
            return
        try:
            if interaction.type is InteractionType.component:
                await self._press(interaction)
            else:
                await self._take_form(interaction)
        except Exception as error:  # noqa: BLE001  It is logged if it is a fault of ours.
            await _excuse(interaction, error)

    async def _press(self, interaction: discord.Interaction) -> None:
        """A button or menu, on a message of any age."""
        data, user = _data(interaction), interaction.user
        custom_id, values = data["custom_id"], data.get("values", [])
        verb, *arguments = custom_id.split(":")
        control = self._game.gallery.controls.get(verb)
        if not control or not interaction.message:
            raise Refused("That button is no longer in use. Try /play.")
        press = Press(values, user.display_name, interaction.guild, self._tree)
        intent = control.intent(press, *arguments)
        once = f"{interaction.message.id} {user.id} {custom_id}" if control.once else None
        if once and values:  # Another pick from the same menu is no double tap.
            once += f" {sorted(values)}"
        private = control.private(intent)
        in_place = control.in_place and private == interaction.message.flags.ephemeral
        await self._desk.play(interaction, intent, private=private, in_place=in_place, once=once)

    async def _take_form(self, interaction: discord.Interaction) -> None:
        """A form, however long ago it was opened."""
        data = _data(interaction)
        verb, *arguments = data["custom_id"].split(":")
        if not (form := self._game.gallery.forms.get(verb)):
            raise Refused("That form is no longer in use. Try /play.")
        submission = Submission(form.values(data["components"]), interaction)
        answer = await form.answer(submission, *arguments)
        if isinstance(answer, Intent):
            await self._desk.play(interaction, answer, private=form.private)
        else:
            await self._desk.show(interaction, asyncio.sleep(0, answer), private=form.private)

    async def _command_failed(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        await _excuse(interaction, error.__cause__ or error)

    def _is_repeat(self, interaction: discord.Interaction) -> bool:
        """Spares a second delivery any answer. The journal is what keeps it from being applied."""
        if interaction.id in self._seen:
            return True
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        return False


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data or {})


async def _excuse(interaction: discord.Interaction, error: BaseException) -> None:
    """For what goes wrong before the desk has it."""
    if isinstance(error, discord.HTTPException) and error.code in wire.PAST_ANSWERING:
        log.warning("Server %s: a reply was lost: %s", interaction.guild_id, error)
        return
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        why = "give at least one name" if fault["type"] == "too_short" else complaint(error)
        where = "".join(f" for {field}" for field in fault["loc"][:1])
        error = Refused(f"That will not do{where}: {why}.")
    asked = _data(interaction)
    await excuse(Responder(interaction), error, asked.get("name") or asked.get("custom_id"))
