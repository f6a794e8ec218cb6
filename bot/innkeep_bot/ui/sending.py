"""Handing a card to discord.py."""

import asyncio
import io
import logging
from typing import Any

import aiohttp
import discord

from .card import MOST_ROWS, Card
from .text import clip, escape

LATE_AFTER = 2.0
"""Discord allows 3 s for a first response."""
MOST_CONTENT = 2000

log = logging.getLogger(__name__)


class _Embed(discord.Embed):
    """An embed that is already in Discord's form."""

    def __init__(self, drawn: dict[str, Any]) -> None:
        self._drawn = drawn

    def to_dict(self) -> Any:
        return self._drawn


class _Controls(discord.ui.View):
    """Components that are already in Discord's form.

    Their ids say all that a press means, so discord.py has nothing to build or remember for them.
    """

    def __init__(self, rows: list[list[dict[str, Any]]]) -> None:
        self._drawn = [{"type": 1, "components": row} for row in rows[:MOST_ROWS]]

    def to_components(self) -> list[dict[str, Any]]:
        return self._drawn

    def has_components_v2(self) -> bool:
        return False

    def is_finished(self) -> bool:
        return True


_NOBODY = discord.AllowedMentions.none()


def arguments(card: Card, files_as: str = "files") -> dict[str, Any]:
    embeds, cut = card.embeds()
    files = {**card.files, "in-full.txt": card.whole_text()} if cut else card.files
    mentions = _NOBODY
    if card.pings:
        mentions = discord.AllowedMentions(users=[discord.Object(user) for user in card.pings])
        mentions = _NOBODY.merge(mentions)
    parts: dict[str, Any] = {
        "content": card.content or None,
        "embeds": [_Embed(embed) for embed in embeds],
        "view": _Controls(card.rows),
        "allowed_mentions": mentions,
    }
    if files:
        parts[files_as] = [discord.File(io.BytesIO(t.encode()), name) for name, t in files.items()]
    return parts


class Responder:
    """Answers one interaction, and defers it only if the answer is about to be late."""

    def __init__(
        self, interaction: discord.Interaction, *, private: bool = False, in_place: bool = False
    ) -> None:
        self.interaction = interaction
        self.private = private
        self._in_place = in_place
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(LATE_AFTER, self._defer)

    async def send(self, card: Card) -> int | None:
        """Returns the id of the message."""
        if card.is_empty():
            card.say("Nothing changes.")
        response = self.interaction.response
        if await self._was_deferred():
            parts = arguments(card, "attachments")
            if self._in_place:
                return (await self.interaction.edit_original_response(**parts)).id
            return await self._finish_deferred(card, parts)
        if self._in_place:
            await response.edit_message(**arguments(card, "attachments"))
            return None
        return (await response.send_message(ephemeral=self.private, **arguments(card))).message_id

    async def refuse(self, text: str) -> None:
        """Tell the caller alone. There is nothing more to be done if even that fails."""
        text = clip(escape(clip(text, MOST_CONTENT)), MOST_CONTENT)
        interaction = self.interaction
        try:
            if not await self._was_deferred():
                await interaction.response.send_message(text, ephemeral=True, suppress_embeds=True)
            elif self.private and not self._in_place:
                await interaction.edit_original_response(content=text)
            else:
                if not self._in_place:  # A public deferral cannot be made private.
                    await interaction.edit_original_response(content="Nothing was changed.")
                await interaction.followup.send(text, ephemeral=True, suppress_embeds=True)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("Server %s: a refusal was lost: %s", interaction.guild_id, error)

    async def _finish_deferred(self, card: Card, parts: dict[str, Any]) -> int:
        message = await self.interaction.edit_original_response(**parts)
        if card.pings and not self.private:  # An edit pings nobody.
            await self.interaction.followup.send(
                card.content, allowed_mentions=parts["allowed_mentions"]
            )
        return message.id

    def _defer(self) -> None:
        async def defer() -> None:
            await self.interaction.response.defer(
                ephemeral=self.private, thinking=not self._in_place
            )

        self._deferral = asyncio.create_task(defer())

    async def _was_deferred(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        return self._deferral is not None
