"""Showing a reply whose decision is stored, and making up for one that Discord does not take."""

import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing

import discord

from innkeep_bot.game import Reply
from innkeep_bot.store import Post, Server, StoreError
from innkeep_bot.talking.excuses import APOLOGY, RESTARTING
from innkeep_bot.talking.live import LiveCards
from innkeep_bot.talking.outbox import Outbox
from innkeep_bot.ui.card import Card, Message
from innkeep_bot.ui.sending import UNDELIVERED, Responder
from innkeep_bot.ui.wire import ALREADY_ACKNOWLEDGED, code_of, edit_response, is_about_the_message
from innkeep_rules.kernel import Request

NOT_SHOWN = "That is done and saved, but Innkeep could not show it. /play shows how things stand."
NOT_TAKEN = (
    "Discord would not take the reply. Ask for less, or have a manager check AutoMod's rules."
)

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, outbox: Outbox, live: LiveCards) -> None:
        self.closing = False
        self._outbox = outbox
        self._live = live

    async def make(
        self, responder: Responder, server: Server, request: Request, reply: Reply
    ) -> None:
        """It raises only if nothing was changed."""
        interaction = responder.interaction
        card, entry, undoable, _ = reply
        watch = card.following and self._live.hold(server, request, interaction, card)
        try:
            message = await responder.send(card, changed=entry is not None, files=server.file)
        except UNDELIVERED as error:
            log.warning("Server %s: a reply was lost: %s", server.id, error)
            await _make_up(responder, server, card, entry, error)
        except Exception:
            if not entry:
                raise
            log.exception("Server %s: failed to show entry %s", server.id, entry)
            await responder.refuse(NOT_SHOWN, public="Done.")
        else:
            if message and entry and undoable and not responder.private:
                server.messages[entry] = message
            if responder.lost_ping:
                await _post(interaction, server, 0, responder.lost_ping)
            if card.sequel:
                await self._follow(interaction, card.sequel)
        finally:
            if watch:
                self._live.release(watch)
        self._outbox.flush(server)

    async def _follow(
        self, interaction: discord.Interaction, sequel: AsyncGenerator[Card, None]
    ) -> None:
        try:
            async with aclosing(self._guarded(sequel)) as cards, aclosing(sequel):
                async for card in cards:
                    await edit_response(interaction, card.message())
        except UNDELIVERED as error:
            log.warning("Server %s: an edit was lost: %s", interaction.guild_id, error)

    async def _guarded(self, sequel: AsyncGenerator[Card, None]) -> AsyncGenerator[Card, None]:
        """A reply that is cut short must not look as if its work went on."""
        try:
            async for card in sequel:
                if self.closing:
                    yield Card([RESTARTING])
                    return
                yield card
        except Exception:
            log.exception("Failed to go on with a reply")
            yield Card([APOLOGY])


async def _make_up(
    responder: Responder, server: Server, card: Card, entry: int | None, error: Exception
) -> None:
    """For a reply that was lost. What has happened, the table must hear of."""
    if code_of(error) == ALREADY_ACKNOWLEDGED:
        return
    if entry and not responder.private:
        await _post(responder.interaction, server, entry, card.message())
    if is_about_the_message(error):
        excuse = NOT_SHOWN if entry else NOT_TAKEN
        await responder.refuse(excuse, public="Done." if entry else NOT_TAKEN)


async def _post(
    interaction: discord.Interaction, server: Server, entry: int, message: Message
) -> None:
    try:
        async with server.lock:
            await server.post([Post(interaction.channel_id or 0, entry, False, message.packed())])
            await server.stored()
    except StoreError as error:
        log.error("Server %s: %s", server.id, error)
