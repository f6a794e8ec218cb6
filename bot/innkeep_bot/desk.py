"""Where interactions arrive: each becomes one request to the game and, as a rule, one HTTP call."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncGenerator, Awaitable, Sequence
from contextlib import aclosing

import discord

from innkeep_bot.game import Game
from innkeep_bot.live import LiveCards
from innkeep_bot.outbox import Outbox
from innkeep_bot.store import AlreadyDone, Post, StoreError
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Press
from innkeep_bot.ui.sending import UNDELIVERED, Responder
from innkeep_bot.ui.wire import ALREADY_ACKNOWLEDGED, edit_response
from innkeep_rules.kernel import Caller, Event, Intent, Refused, Request
from innkeep_rules.systems.scenes import scene_key
from innkeep_rules.systems.suggestions import Suggest, Suggested

REMEMBERED = 4096
MANAGES_SERVER = discord.Permissions(manage_guild=True, administrator=True).value

APOLOGY = (
    "Something went wrong on Innkeep's side, and nothing was changed. Its host has the details."
)
NOT_SAVED = "Innkeep could not use this server's save, so nothing was changed. Tell its host."
NOT_SHOWN = "That is done and saved, but Innkeep could not show it. /play shows how things stand."
ALREADY_DONE = "That is already done. To do it again, get a new card with /play."
RESTARTING = "Innkeep is restarting, and nothing was changed. Try again in a moment."

log = logging.getLogger(__name__)


class Desk:
    def __init__(self, game: Game, outbox: Outbox, live: LiveCards) -> None:
        self.game = game
        self._outbox = outbox
        self._live = live
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._busy = 0
        self._closing = False

    async def play(
        self,
        interaction: discord.Interaction,
        intent: Intent,
        *,
        private: bool = False,
        in_place: bool = False,
        once: str | None = None,
    ) -> None:
        """`once` names what must not be applied twice, if that is more than the interaction."""
        if self._is_repeat(interaction):
            return
        responder = Responder(interaction, private=private, in_place=in_place)
        self._busy += 1
        try:
            if self._closing:
                raise Refused(RESTARTING)
            await self._answer(
                responder, _request(interaction, intent), once or str(interaction.id)
            )
        except Refused as refusal:
            await responder.refuse(str(refusal))
        except AlreadyDone:
            await responder.refuse(ALREADY_DONE)
        except StoreError as error:
            log.error("Server %s: %s", interaction.guild_id, error)
            await responder.refuse(NOT_SAVED)
        except Exception:
            log.exception("Server %s: failed on %r", interaction.guild_id, intent)
            await responder.refuse(APOLOGY)
        finally:
            self._busy -= 1

    async def press(self, interaction: discord.Interaction) -> None:
        """A button or menu, on a message of any age."""
        data = dict(interaction.data or {})
        custom_id, values = str(data["custom_id"]), data.get("values", [])
        assert isinstance(values, list)
        verb, *arguments = custom_id.split(":")
        control = self.game.gallery.controls.get(verb)
        if not control or not interaction.message:
            await Responder(interaction).refuse("That button is no longer in use. Try /play.")
            return
        user = interaction.user
        intent = control.intent(Press(values, user.display_name, interaction.guild), *arguments)
        once = f"{interaction.message.id} {user.id} {custom_id}" if control.once else None
        if once and values:  # Another pick from the same menu is no double tap.
            once += f" {sorted(values)}"
        private = control.private(intent)
        in_place = control.in_place and private == interaction.message.flags.ephemeral
        await self.play(interaction, intent, private=private, in_place=in_place, once=once)

    async def show(
        self, interaction: discord.Interaction, card: Awaitable[Card], *, private: bool = True
    ) -> None:
        """Answer with a card that neither reads nor changes a game."""
        responder = Responder(interaction, private=private)
        try:
            await responder.send(await card)
        except Refused as refusal:
            await responder.refuse(str(refusal))
        except UNDELIVERED as error:
            log.warning("Server %s: a reply was lost: %s", interaction.guild_id, error)
        except Exception:
            log.exception("Server %s: failed to make a card", interaction.guild_id)
            await responder.refuse(APOLOGY)

    async def suggest(self, interaction: discord.Interaction, intent: Suggest) -> tuple[str, ...]:
        views = await self.read(interaction, intent)
        return next((view.names for view in views if isinstance(view, Suggested)), ())

    async def read(self, interaction: discord.Interaction, intent: Intent) -> Sequence[Event]:
        """What a read finds, or nothing if it is refused. The interaction is not answered."""
        try:
            server = self.game.servers[interaction.guild_id or 0]
            reply = await self.game.submit(server, _request(interaction, intent), private=True)
        except (Refused, StoreError):
            return ()
        return reply.views

    async def close(self, seconds: float) -> None:
        """Turn new interactions away, and give those under way some time to be answered."""
        self._closing = True
        for _ in range(int(seconds / 0.02)):
            if not self._busy:
                return
            await asyncio.sleep(0.02)

    async def _answer(self, responder: Responder, request: Request, once: str) -> None:
        interaction = responder.interaction
        server = self.game.servers[interaction.guild_id or 0]
        card, entry, undoable, _ = await self.game.submit(
            server, request, once=once, private=responder.private
        )
        watch = card.following and self._live.hold(server, request, interaction, card)
        try:
            message = await responder.send(card, changed=entry is not None, files=server.file)
        except UNDELIVERED as error:
            log.warning("Server %s: a reply was lost: %s", server.id, error)
            delivered = getattr(error, "code", None) == ALREADY_ACKNOWLEDGED
            if entry and not (responder.private or delivered):
                await self._post_instead(responder, card, entry)
        except Exception:
            if not entry:
                raise
            log.exception("Server %s: failed to show entry %s", server.id, entry)
            await responder.refuse(NOT_SHOWN, public="Done.")
        else:
            if message and entry and undoable and not responder.private:
                server.messages[entry] = message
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
                if self._closing:
                    yield Card([RESTARTING])
                    return
                yield card
        except Exception:
            log.exception("Failed to go on with a reply")
            yield Card([APOLOGY])

    async def _post_instead(self, responder: Responder, card: Card, entry: int) -> None:
        """It has happened, so the table must hear of it."""
        interaction = responder.interaction
        server = self.game.servers[interaction.guild_id or 0]
        try:
            async with server.lock:
                await server.post(
                    [Post(interaction.channel_id or 0, entry, False, card.message().packed())]
                )
                await server.stored()
        except StoreError as error:
            log.error("Server %s: %s", server.id, error)

    def _is_repeat(self, interaction: discord.Interaction) -> bool:
        """Spares a second delivery any answer. The journal is what keeps it from being applied."""
        if interaction.id in self._seen:
            return True
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        return False


def _request(interaction: discord.Interaction, intent: Intent) -> Request:
    member, guild = interaction.user, interaction.guild
    if not (isinstance(member, discord.Member) and guild and interaction.channel_id):
        raise Refused("Innkeep plays in a server's channels, not in direct messages.")
    # `Member.roles` leaves out any role that the cache has not seen yet.
    roles = frozenset((guild.id, *member._roles))
    manages = bool(interaction.permissions.value & MANAGES_SERVER)
    return Request(intent, Caller(member.id, roles, manages), scene_key(interaction.channel_id))
