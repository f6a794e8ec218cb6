"""Answering one interaction."""

import asyncio
import logging
from functools import partial

import aiohttp
import discord

from . import wire
from .card import Card, Message, plain
from .illustrating import Files, illustrated
from .text import clip, escape

LATE_AFTER = 2.0
"""Discord allows 3 s for a first response."""
MOST_CONTENT = 2000

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)

log = logging.getLogger(__name__)


class Responder:
    """It defers only if the answer is about to be late."""

    def __init__(
        self, interaction: discord.Interaction, *, private: bool = False, in_place: bool = False
    ) -> None:
        self.interaction = interaction
        self.private = private
        self._in_place = in_place
        self._flags = wire.EPHEMERAL if private and not in_place else 0
        self._deferral: asyncio.Task[int | None] | None = None
        self._sidelined = False
        """Whether a public deferral has left only a follow-up for a private card."""
        self._timer = asyncio.get_running_loop().call_later(LATE_AFTER, self._defer)

    async def send(
        self, card: Card, *, changed: bool = False, files: Files | None = None
    ) -> int | None:
        """Returns the id of the message. `files` has any art that its picture needs."""
        if card.form and not await self._was_deferred():
            return await wire.respond(self.interaction, wire.OPEN_FORM, card.form)
        if card.form:
            card.say("That took too long for Discord to open a form. Try again.")
        if card.aside and not self.private:
            await self._turn_aside()
        if card.afterwards:
            await asyncio.to_thread(card.afterwards)
        if card.on_site:
            card.on_site(self.interaction)
        if card.is_empty():
            card.say("Done." if changed else "Nothing changes.")
        if card.picture:
            return await illustrated(card.message(), files, partial(self._deliver, card))
        return await self._deliver(card, card.message())

    async def _turn_aside(self) -> None:
        """Make the answer private, however far a public one has got."""
        self.private = True
        pressed = self.interaction.message
        if self._in_place and pressed and pressed.flags.ephemeral:
            return
        if self._deferral:
            self._sidelined = await self._was_deferred()
            if not self._in_place:
                await wire.edit_response(self.interaction, plain("Done."))
        self._in_place, self._flags = False, wire.EPHEMERAL

    async def _deliver(self, card: Card, message: Message) -> int | None:
        if self._sidelined:
            await wire.follow_up(self.interaction, message.but(flags=wire.EPHEMERAL))
            return None
        if not await self._was_deferred():
            kind = wire.UPDATE if self._in_place else wire.REPLY
            flagged = message.but(flags=self._flags) if self._flags else message
            return await wire.respond(self.interaction, kind, flagged)
        sent = await wire.edit_response(self.interaction, message)
        if card.pings and not self.private:  # An edit pings nobody.
            try:
                await wire.follow_up(self.interaction, plain(card.content, card.pings))
            except UNDELIVERED as error:  # The card itself arrived, and must not be posted again.
                log.warning("Server %s: a ping was lost: %s", self.interaction.guild_id, error)
        return sent

    async def refuse(self, text: str, *, public: str = "Nothing was changed.") -> None:
        """Tell the caller alone. There is nothing more to be done if even that fails."""
        reason = plain(clip(escape(clip(text, MOST_CONTENT)), MOST_CONTENT))
        aside = reason.but(flags=wire.EPHEMERAL | wire.NO_LINK_PREVIEWS)
        try:
            if not await self._was_deferred():
                await wire.respond(self.interaction, wire.REPLY, aside)
            elif self._flags:
                await wire.edit_response(self.interaction, reason)
            else:
                if not self._in_place:  # A public deferral cannot be made private.
                    await wire.edit_response(self.interaction, plain(public))
                await wire.follow_up(self.interaction, aside)
        except UNDELIVERED as error:
            log.warning("Server %s: a refusal was lost: %s", self.interaction.guild_id, error)

    def _defer(self) -> None:
        kind = wire.DEFER_UPDATE if self._in_place else wire.DEFER_REPLY
        waiting = Message({"flags": self._flags}, {})
        self._deferral = asyncio.create_task(wire.respond(self.interaction, kind, waiting))

    async def _was_deferred(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        return self._deferral is not None
