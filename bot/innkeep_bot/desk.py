"""Where interactions arrive: each becomes one request to the game and, as a rule, one HTTP call."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from time import perf_counter

import discord

from innkeep_bot.errands import Chore, Labour, submit
from innkeep_bot.game import Game, Reply
from innkeep_bot.store import StoreError
from innkeep_bot.talking.delivery import Delivery
from innkeep_bot.talking.excuses import RESTARTING, Ending, excuse
from innkeep_bot.talking.limits import Limits
from innkeep_bot.talking.live import LiveCards
from innkeep_bot.talking.outbox import Outbox
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.sending import UNDELIVERED, Responder, was_replayed
from innkeep_rules.kernel import Caller, Event, Intent, Refused, Request
from innkeep_rules.systems.scenes import scene_key
from innkeep_rules.systems.suggestions import Suggest, Suggested

MANAGES_SERVER = discord.Permissions(manage_guild=True, administrator=True).value

log = logging.getLogger(__name__)


class Desk:
    def __init__(self, game: Game, outbox: Outbox, live: LiveCards) -> None:
        self.game = game
        self._delivery = Delivery(outbox, live)
        self.limits = Limits()
        self.timed: Callable[[Ending, float], None] = lambda _ending, _seconds: None
        """Told how each interaction ended, and how long it took."""
        self._busy = 0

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
        responder = Responder(interaction, private=private, in_place=in_place)
        # Its member may have been told that it failed, and have sent it again.
        if was_replayed(interaction) and not await responder.is_awaited():
            return
        self._busy += 1
        begun = perf_counter()
        ending: Ending = "done"
        try:
            if self._delivery.closing:
                raise Refused(RESTARTING)
            if isinstance(intent, Labour) and intent.costly:
                self.limits.count_labour(interaction.user.id)
            await self._answer(
                responder, _request(interaction, intent), once or str(interaction.id)
            )
        except Exception as error:  # noqa: BLE001  It is logged if it is a fault.
            ending = await excuse(responder, error, intent)
        finally:
            self._busy -= 1
            self.timed(ending, perf_counter() - begun)

    async def show(
        self, interaction: discord.Interaction, card: Awaitable[Card], *, private: bool = True
    ) -> None:
        """Answer with a card that neither reads nor changes a game."""
        responder = Responder(interaction, private=private)
        try:
            await responder.send(await card)
        except UNDELIVERED as error:
            log.warning("Server %s: a reply was lost: %s", interaction.guild_id, error)
        except Exception as error:  # noqa: BLE001  It is logged if it is a fault.
            await excuse(responder, error, "a card")

    async def suggest(self, interaction: discord.Interaction, intent: Suggest) -> tuple[str, ...]:
        views = await self.read(interaction, intent)
        return next((view.names for view in views if isinstance(view, Suggested)), ())

    async def read(self, interaction: discord.Interaction, intent: Intent) -> Sequence[Event]:
        """What a read finds, or nothing if it is refused. The interaction is not answered."""
        try:
            server = self.game.servers[interaction.guild_id or 0]
            reply = await submit(self.game, server, _request(interaction, intent), private=True)
        except (Refused, StoreError):
            return ()
        return reply.views

    async def close(self, seconds: float) -> None:
        """Turn new interactions away, and give those under way some time to be answered."""
        self._delivery.closing = True
        for _ in range(int(seconds / 0.02)):
            if not self._busy:
                return
            await asyncio.sleep(0.02)

    async def _answer(self, responder: Responder, request: Request, once: str) -> None:
        interaction = responder.interaction
        server = self.game.servers[interaction.guild_id or 0]
        if isinstance(chore := request.intent, Chore):
            responder.defer()
            reply = Reply(await chore.run(self.game, request, interaction), None)
        else:
            pressed = interaction.message.id if interaction.message else 0
            reply = await submit(
                self.game, server, request, once=once, private=responder.private, pressed=pressed
            )
        await self._delivery.make(responder, server, request, reply)


def _request(interaction: discord.Interaction, intent: Intent) -> Request:
    member, guild = interaction.user, interaction.guild
    if not (isinstance(member, discord.Member) and guild and interaction.channel_id):
        raise Refused("Innkeep plays in a server's channels, not in direct messages.")
    # `Member.roles` leaves out any role that the cache has not seen yet.
    roles = frozenset((guild.id, *member._roles))
    manages = bool(interaction.permissions.value & MANAGES_SERVER)
    return Request(intent, Caller(member.id, roles, manages), scene_key(interaction.channel_id))
