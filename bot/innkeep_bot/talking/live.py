"""Private cards that keep themselves up to date, for as long as Discord lets them be edited.

All of this is in memory. A card's buttons outlive it, and any of them brings the card back to life.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord
from msgspec.structs import replace

from innkeep_bot.game import Game
from innkeep_bot.store import Server, StoreError
from innkeep_bot.store.writes import Batch
from innkeep_bot.ui import wire
from innkeep_bot.ui.card import Card, Following, Message
from innkeep_bot.ui.illustrating import illustrated
from innkeep_bot.ui.sending import UNDELIVERED
from innkeep_rules.kernel import Outcome, Refused, Request, Viewer
from innkeep_rules.systems.scenes import Seat

LIFE = 14 * 60
"""Limit on the world: how long the /explore card updates itself after a tap, in seconds.

An interaction's token lasts 15 minutes, and the last edit must come before that.
"""
RETRY_AFTER = 5
AT_ONCE = 8
"""Cards drawn in one turn of the event loop, which a crowded room would otherwise hold."""
KEPT_LINES, MOST_LINES = 6, 20
"""Older lines stay until there are this many, and merged ticks show at most this many."""
ASLEEP = "💤 *This card has stopped updating. Tap any button to wake it.*"

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Watch:
    """One member's live card."""

    server: Server
    request: Request
    interaction: discord.Interaction
    following: Following
    card: Card
    """As it was last drawn."""
    until: float
    news: deque[tuple[Batch | None, Outcome]] = field(
        default_factory=lambda: deque(maxlen=MOST_LINES)
    )
    unsent: list[str] = field(default_factory=list)
    stale: bool = False
    overwritten: bool = False
    """Whether the message may show something other than `card`."""
    holds: int = 0
    """Replies on their way, which no edit may overtake."""
    failed_at: float = 0
    editing: asyncio.Task[None] | None = None


class LiveCards:
    """A card has one edit under way at most. Whatever happens meanwhile goes into the next."""

    def __init__(self, game: Game) -> None:
        self.sent = 0
        self._game = game
        self._watches: dict[int, dict[int, Watch]] = {}
        """By server and member."""
        self._dozing: dict[tuple[int, int], asyncio.Task[None]] = {}
        """The last edits of cards that are put to sleep, by server and member."""
        self._edits: set[asyncio.Task[None]] = set()
        self._turnstile = asyncio.Semaphore(AT_ONCE)
        game.onlookers.append(self._hear)

    def hold(
        self, server: Server, request: Request, interaction: discord.Interaction, card: Card
    ) -> Watch:
        """Make a reply its member's live card, in place of any other. `release` once it is sent."""
        assert card.following
        watches, until = self._watches.setdefault(server.id, {}), self._game.clock() + LIFE
        fresh = Watch(server, request, interaction, card.following, card, until)
        watch = watches.setdefault(request.caller.user, fresh)
        if card.following.ongoing and not card.lines:
            card.lines = watch.card.lines  # Choosing a move must not wipe out the last round.
        watch.request, watch.interaction, watch.until = request, interaction, until
        watch.following, watch.card = card.following, card
        if dozing := self._dozing.get((server.id, request.caller.user)):
            watch.holds += 1
            dozing.add_done_callback(lambda _: self.release(watch))
        if dozing or watch.editing:  # That edit may land after this reply.
            watch.stale = watch.overwritten = True
        watch.holds += 1
        return watch

    def release(self, watch: Watch) -> None:
        watch.holds -= 1
        self._refresh(watch)

    def beat(self) -> None:
        """Put to sleep the cards whose time is up, and try again those that met an outage."""
        now = self._game.clock()
        for watch in self._all():
            if now >= watch.until:
                self._put_to_sleep(watch)
            else:
                self._refresh(watch)

    async def settled(self) -> None:
        while self._edits:
            await asyncio.wait(self._edits)

    async def close(self, seconds: float) -> None:
        for watch in self._all():
            self._put_to_sleep(watch)
        if self._edits:
            await asyncio.wait(self._edits, timeout=seconds)
        for task in self._edits:
            task.cancel()

    def _hear(self, server: Server, outcome: Outcome, reply: Card | None) -> None:
        if not (watches := self._watches.get(server.id)):
            return
        answered = outcome.caller.user if reply and reply.following else 0
        stirred = {chapter.scene for chapter in outcome.chapters}
        if reply and (own_card := reply.following) and not reply.lines:
            # A tap that tells nothing and leaves its room as it was must not redraw the crowd's.
            stirred -= {own_card.scene}.difference(outcome.records)
        for user, watch in watches.items():
            creature, was_in = watch.following.creature, watch.following.scene
            if not ((changed := outcome.records.get(creature)) or was_in in stirred):
                continue
            is_in = changed[Seat].scene if changed else was_in
            watch.following = watch.following._replace(scene=is_in)
            if user != answered:
                own = [chapter for chapter in outcome.chapters if chapter.scene in (was_in, is_in)]
                watch.news.append((server.latest_batch, outcome.but(chapters=own)))
                watch.stale = True
                self._refresh(watch)

    def _refresh(self, watch: Watch) -> None:
        if not watch.editing and self._is_due(watch):
            watch.editing = self._start(self._edit(watch))

    def _is_due(self, watch: Watch) -> bool:
        now = self._game.clock()
        ready = now < watch.until and not 0 <= now - watch.failed_at < RETRY_AFTER
        return watch.stale and ready and not watch.holds

    async def _edit(self, watch: Watch) -> None:
        async with self._turnstile:
            await asyncio.sleep(0)
        interaction = watch.interaction
        try:
            if self._is_due(watch):
                await self._redraw(watch)
        except Refused:
            self._put_to_sleep(watch)
        except (*UNDELIVERED, StoreError) as error:
            if wire.is_final(error) and interaction is watch.interaction:
                self._forget(watch)  # Dismissed, or its token is spent.
            watch.stale, watch.failed_at = True, self._game.clock()
        except Exception:
            log.exception("Server %s: failed to redraw a card", watch.server.id)
            self._put_to_sleep(watch)
        finally:
            watch.editing = None
            self._refresh(watch)

    async def _redraw(self, watch: Watch) -> None:
        watch.stale, news, shown = False, list(watch.news), watch.card
        watch.news.clear()
        # A read returns only once all that came before it is on disk, or known to be lost.
        request = watch.request.but(intent=watch.following.again)
        card = (await self._game.submit(watch.server, request, private=True)).card
        for batch, outcome in news:
            if not (batch and batch.error):
                watch.unsent += self._game.gallery.draw(outcome, Viewer(request.caller.user)).lines
        if watch.card is not shown:  # A tap has been answered meanwhile, so this is out of date.
            return
        del watch.unsent[:-MOST_LINES]
        card.lines = _merged(shown.lines, watch.unsent, ongoing=watch.following.ongoing)
        if card.following and card.following.creature != watch.following.creature:
            watch.following, card.lines = card.following, []  # Its member has switched character.
        elif card.following:
            watch.following = watch.following._replace(ongoing=card.following.ongoing)
        else:
            self._forget(watch)
        if (message := card.message()) != shown.message() or watch.overwritten:
            await self._send(watch, message)
        if watch.card is shown:
            watch.card, watch.unsent, watch.overwritten = card, [], False

    def _put_to_sleep(self, watch: Watch) -> None:
        self._forget(watch)
        key = watch.server.id, watch.request.caller.user
        self._dozing[key] = self._start(self._say_so(watch))
        self._dozing[key].add_done_callback(lambda _: self._dozing.pop(key, None))

    async def _say_so(self, watch: Watch) -> None:
        if watch.editing:
            await asyncio.wait([watch.editing])
        card = replace(watch.card, content=ASLEEP)
        with suppress(*UNDELIVERED):
            await self._send(watch, card.message())

    def _forget(self, watch: Watch) -> None:
        watch.until, watches = 0, self._watches.get(watch.server.id, {})
        if watches.get(watch.request.caller.user) is watch:
            del watches[watch.request.caller.user]
        if not watches:
            self._watches.pop(watch.server.id, None)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        self._edits.add(task := asyncio.create_task(work))
        task.add_done_callback(self._edits.discard)
        return task

    async def _send(self, watch: Watch, message: Message) -> None:
        await illustrated(message, None, partial(wire.edit_response, watch.interaction))
        self.sent += 1

    def _all(self) -> list[Watch]:
        return [watch for watches in self._watches.values() for watch in watches.values()]


def _merged(shown: list[str], new: list[str], *, ongoing: bool) -> list[str]:
    """A round takes the last one's place, but a passer-by must not wipe out what is being read."""
    if not new:
        return shown
    return new.copy() if ongoing else [*shown, *new][-max(KEPT_LINES, len(new)) :]
