"""What comes before the desk: reading a form, and answering for a command that never gets there."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands
from pydantic import ValidationError

from innkeep_bot.desk import APOLOGY, Desk
from innkeep_bot.store import StoreError
from innkeep_bot.ui.forms import Submission
from innkeep_bot.ui.sending import Responder
from innkeep_rules.kernel import Intent, Refused, complaint
from innkeep_rules.systems.settings import refuse_if_off

log = logging.getLogger(__name__)


class Porter:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._game = desk.game

    async def take_form(self, interaction: discord.Interaction) -> None:
        """A form, however long ago it was opened."""
        data: dict[str, Any] = dict(interaction.data or {})
        verb, *arguments = data["custom_id"].split(":")
        try:
            if not (form := self._game.gallery.forms.get(verb)):
                raise Refused("That form is no longer in use. Try /play.")
            submission = Submission(form.values(data["components"]), interaction, self._desk)
            answer = await form.answer(submission, *arguments)
        except Exception as error:  # noqa: BLE001  It is logged if it is a fault of ours.
            await self.turn_away(interaction, error)
            return
        if isinstance(answer, Intent):
            await self._desk.play(interaction, answer, private=form.private)
        else:
            await self._desk.show(interaction, asyncio.sleep(0, answer), private=form.private)

    async def is_on(self, module: str, interaction: discord.Interaction) -> bool:
        """It spares a member a form or an upload that the rules would only then refuse."""
        try:
            server = self._game.servers[interaction.guild_id or 0]
            refuse_if_off(await self._game.options(server), module)
        except Refused as refusal:
            raise app_commands.CheckFailure from refusal
        except StoreError:
            pass  # The command will meet it too, and say so.
        return True

    async def command_failed(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        await self.turn_away(interaction, error.__cause__ or error)

    async def turn_away(self, interaction: discord.Interaction, error: BaseException) -> None:
        if isinstance(error, Refused):
            excuse = str(error)
        elif isinstance(error, ValidationError):
            excuse = _will_not_do(error)
        else:
            log.error("Server %s: a command failed", interaction.guild_id, exc_info=error)
            excuse = APOLOGY
        await Responder(interaction).refuse(excuse)


def _will_not_do(error: ValidationError) -> str:
    fault = error.errors()[0]
    why = "give at least one name" if fault["type"] == "too_short" else complaint(error)
    where = "".join(f" for {field}" for field in fault["loc"][:1])
    return f"That will not do{where}: {why}."
