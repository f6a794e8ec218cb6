"""The one write path: decide, commit, and only then speak."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from innkeep_bot.chance import fair_die
from innkeep_bot.errands import Errand, Visit
from innkeep_bot.stock import Stock, Stockroom
from innkeep_bot.store import Post, Server, Servers, StoreError
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Gallery
from innkeep_bot.uptime import Uptime
from innkeep_rules.dice import Dice, Tape
from innkeep_rules.kernel import (
    BATCH,
    EVERYONE,
    NOT_A_GM,
    SERVER,
    Clock,
    Event,
    Outcome,
    Refused,
    Request,
    Rules,
    Staff,
    State,
    Viewer,
    Wake,
    decide,
    game_time,
    screen,
)
from innkeep_rules.systems.scenes import channel_of
from innkeep_rules.systems.settings import DEADLINES, Options, Stretch, refuse_if_off

AFTER_A_FAULT = 60
"""Seconds until timers that failed are tried again."""

log = logging.getLogger(__name__)


class Reply(NamedTuple):
    """All that waits for the disk and for Discord. The rest of a decision is freed at once."""

    card: Card
    entry: int | None
    """Its place in the journal. A read has none."""
    undoable: bool = False
    views: Sequence[Event] = ()
    """What a read found."""


class Game:
    def __init__(
        self,
        folder: Path,
        rules: Rules,
        gallery: Gallery,
        dice: Dice = fair_die,
        clock: Callable[[], float] = time.time,
        first_shard: int = 0,
    ) -> None:
        self.stockroom = Stockroom(rules)
        self.registry = rules.registry
        self.gallery = gallery
        self.uptime = Uptime(folder / f"uptime-{first_shard}.json")
        self.dice = dice
        self.clock = clock
        self.servers = Servers(folder, rules.registry.records)

    async def submit(
        self, server: Server, request: Request, *, once: str | None = None, private: bool = False
    ) -> Reply:
        """Returns once the result is on disk. If it raises, nothing has changed."""
        if isinstance(errand := request.intent, Errand):
            found = await errand.run(await self._visit(server, request))
            if isinstance(found, Card):
                return Reply(found, None)
            request = request._replace(intent=found)
        try:
            async with server.lock:
                reply = await self._stage(server, request, once, private)
                batch = server.latest_batch
            if batch:
                await batch.stored()
        except StoreError:
            # The transaction was shared, so the fault may be another's. Alone, it can only be ours.
            async with server.lock:
                await server.settled()
                reply = await self._stage(server, request, once, private)
                await server.stored()
        return reply

    async def stock(self, server: Server) -> Stock:
        async with server.lock:
            await server.settled()
            return await self.stockroom.of(server)

    async def options(self, server: Server) -> Options:
        async with server.lock:
            return (await server.loaded()).get(Options, SERVER)

    async def _visit(self, server: Server, request: Request) -> Visit:
        refuse_if_off(await self.options(server), self.registry.module_of(type(request.intent)))
        async with server.lock:
            by_gm = (await server.loaded()).get(Staff, SERVER).includes(request.caller)
        if request.intent.policy.gm_only and not by_gm:
            raise Refused(NOT_A_GM)
        return Visit(self, server, await self.stock(server), request)

    async def _stage(
        self, server: Server, request: Request, once: str | None, private: bool
    ) -> Reply:
        wall = int(self.clock())
        if wall >= server.wake_at or not server.state:
            await self._catch_up(server, wall)
        outcome = await self._decide(server, request, wall)
        # Drawn first, so that a fault in a card changes nothing either.
        viewer = outcome.caller if private or outcome.discreet else EVERYONE
        card = self._draw(server, outcome, viewer)
        card.echoed &= private
        if outcome.discreet and not private:
            card.aside = card.echoed = True
        if not outcome.entry:
            return Reply(card, None, views=screen(outcome.chapters[0].events, viewer))
        await server.stage(outcome, once, self._side_posts(server, request, outcome, card))
        _set_alarm(server)
        return Reply(card, outcome.sequence, outcome.undoable)

    async def advance(self, server: Server) -> None:
        """Bring a server up to now."""
        async with server.lock:
            await self._catch_up(server, int(self.clock()))

    async def report(self, server: Server, request: Request) -> None:
        """Decide something that no member asked for, and post what comes of it."""
        async with server.lock:
            await self._catch_up(server, wall := int(self.clock()))
            await self._unasked(server, request, wall)
            await server.stored()

    async def _catch_up(self, server: Server, wall: int) -> None:
        state = await server.loaded()
        await self._make_up_for_downtime(server, state, wall)
        now = game_time(state, wall)
        while server.due <= now:
            soonest = await (await server.database()).soonest(BATCH)
            server.due = soonest[0][0] if soonest else math.inf
            if due := [timer for timer in soonest if timer[0] <= now]:
                # With a full batch there may be more, and none may be overtaken.
                until = due[-1][0] if len(due) == BATCH else now
                await server.load(state, [key for _, key, _ in due if key not in state.records])
                request = Request(Wake(due=due, until=until, seed=server.seed))
                await self._ring(server, request, wall, now)
        _set_alarm(server)

    async def _make_up_for_downtime(self, server: Server, state: State, wall: int) -> None:
        """Only what came after the latest entry counts, so no outage counts twice."""
        clock = state.get(Clock, SERVER)
        seconds = self.uptime.down_since(state.time + clock.behind)
        if seconds and clock.paused_at is None:
            kinds = [kind.__name__ for kind in self.registry[DEADLINES]]
            if deadlines := await (await server.database()).timers_of(kinds):
                request = Request(Stretch(seconds=seconds, deadlines=deadlines))
                await self._unasked(server, request, wall)

    async def _ring(self, server: Server, request: Request, wall: int, now: int) -> None:
        try:
            await self._unasked(server, request, wall)
        except StoreError:
            raise
        except Exception:
            # Commands must still work, or no GM could undo or end whatever is at fault.
            log.exception("Server %s: its timers failed on %r", server.id, request.intent)
            server.due = now + AFTER_A_FAULT

    async def _unasked(self, server: Server, request: Request, wall: int) -> None:
        outcome = await self._decide(server, request, wall)
        if outcome.entry:
            await server.stage(outcome, None, self._announcements(server, outcome))

    async def _decide(self, server: Server, request: Request, wall: int) -> Outcome:
        tape, rules = Tape(self.dice), (await self.stockroom.of(server)).rules
        return await server.attempt(
            lambda state: decide(state, request, rules, tape.rewound(), wall)
        )

    def _draw(self, server: Server, outcome: Outcome, viewer: Viewer) -> Card:
        """With no button of a module that is off."""
        assert server.state
        card = self.gallery.draw(outcome, viewer)
        if off := server.state.get(Options, SERVER).off:
            controls, module_of = self.gallery.controls, self.registry.module_of
            card.withdraw(lambda verb: module_of(controls[verb].intent) in off)
        return card

    def _announcements(self, server: Server, outcome: Outcome) -> list[Post]:
        """What each channel is told of time passing."""
        posts = []
        for scene in dict.fromkeys(chapter.scene for chapter in outcome.chapters if chapter.scene):
            own = [chapter for chapter in outcome.chapters if chapter.scene == scene]
            card = self._draw(server, outcome._replace(chapters=own), EVERYONE)
            posts += _logged(server, card, channel_of(scene))
            if not card.is_empty():
                posts.append(
                    Post(channel_of(scene), outcome.sequence, False, card.message().packed())
                )
        return posts

    def _side_posts(
        self, server: Server, request: Request, outcome: Outcome, card: Card
    ) -> list[Post]:
        """Edits of earlier messages, an echo, and the log channel's copy of what a GM did."""
        assert server.state
        channel = channel_of(request.scene)
        posts = [Post(channel, entry, True, edit.packed()) for entry, edit in card.edits.items()]
        if card.echoed and not (echo := self._draw(server, outcome, EVERYONE)).is_empty():
            posts.append(Post(channel, outcome.sequence, False, echo.message().packed()))
            card.content, card.pings = "", []  # The echo has them.
        copy_to = server.state.get(Staff, SERVER).log_channel
        if copy_to and copy_to != channel and outcome.caller.gm and request.intent.uses_authority():
            copy = Card([f"<@{request.caller.user}> in <#{channel}>"])
            copy.lines += self._draw(server, outcome, EVERYONE).lines
            if len(copy.lines) > 1:
                posts.append(Post(copy_to, 0, False, copy.message().packed()))
        return posts + _logged(server, card, channel)


def _logged(server: Server, card: Card, channel: int) -> list[Post]:
    """Nothing is posted where the log channel is the very table that must not see it."""
    assert server.state
    log_channel = card.logged and server.state.get(Staff, SERVER).log_channel
    if not log_channel or log_channel == channel:
        return []
    return [Post(log_channel, 0, False, Card(card.logged).message().packed())]


def _set_alarm(server: Server) -> None:
    assert server.state
    clock = server.state.get(Clock, SERVER)
    server.wake_at = server.due + clock.behind if clock.paused_at is None else math.inf
