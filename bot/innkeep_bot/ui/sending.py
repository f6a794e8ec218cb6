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
"""Limit on the process: the wait before a command shows as thinking, in seconds.

Discord allows 3 s for a first response.
"""
MOST_CONTENT = 2000
SLOW_TO_UPLOAD = 2**20
"""Bytes, which a home connection may not send in the time that is left."""

UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

log = logging.getLogger(__name__)


def note_arrival(interaction: discord.Interaction, *, replayed: bool) -> None:
    """Its time runs from now. One that is `replayed` after a gap may have none left."""
    interaction.extras.update(arrived=asyncio.get_running_loop().time(), replayed=replayed)


def arrival_of(interaction: discord.Interaction) -> float:
    return float(interaction.extras["arrived"])


def was_replayed(interaction: discord.Interaction) -> bool:
    return bool(interaction.extras["replayed"])


class Responder:
    """It defers only if the answer is about to be late."""

    def __init__(
        self, interaction: discord.Interaction, *, private: bool = False, in_place: bool = False
    ) -> None:
        self.interaction = interaction
        self.private = private
        self._in_place = in_place
        self._flags = wire.EPHEMERAL if private and not in_place else 0
        self._deferral: asyncio.Task[None] | None = None
        self._sidelined = False
        """Whether a public deferral has left only a follow-up for a private card."""
        self.lost_ping: Message | None = None
        """A ping that could not follow a card which did arrive."""
        late = arrival_of(interaction) + LATE_AFTER
        self._timer = asyncio.get_running_loop().call_at(late, self.defer)

    def defer(self) -> None:
        self._timer.cancel()
        self._deferral = self._deferral or asyncio.create_task(self._acknowledge())

    async def is_awaited(self) -> bool:
        """Defers, which Discord refuses once it has told the member that the command failed."""
        self.defer()
        try:
            return await self._was_deferred()
        except UNDELIVERED as error:
            log.info("Server %s: a late command was dropped: %s", self.interaction.guild_id, error)
            return False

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
            card.afterwards = None  # It holds the card, and the two would wait for a collection.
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
        if message.files and _weight(message) > SLOW_TO_UPLOAD:
            self.defer()
        if await self._was_deferred():
            sent: int | None = await wire.edit_response(self.interaction, message)
        elif self._in_place:
            sent = await wire.respond(self.interaction, wire.UPDATE, message)
        else:
            flagged = message.but(flags=self._flags) if self._flags else message
            return await wire.respond(self.interaction, wire.REPLY, flagged)
        if card.pings and not self.private:  # An edit pings nobody.
            await self._ping(plain(card.content, card.pings))
        return sent

    async def _ping(self, ping: Message) -> None:
        try:
            await wire.follow_up(self.interaction, ping)
        except UNDELIVERED as error:
            log.warning("Server %s: a ping was lost: %s", self.interaction.guild_id, error)
            self.lost_ping = ping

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

    async def _acknowledge(self) -> None:
        kind = wire.DEFER_UPDATE if self._in_place else wire.DEFER_REPLY
        try:
            await wire.respond(self.interaction, kind, Message({"flags": self._flags}, {}))
        except discord.HTTPException as error:
            if error.code != wire.ALREADY_ACKNOWLEDGED:  # That is a retry whose first try arrived.
                raise

    async def _was_deferred(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        return self._deferral is not None


def _weight(message: Message) -> int:
    return sum(len(each if isinstance(each, str) else each.data) for each in message.files.values())
