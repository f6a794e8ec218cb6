"""The one write path: decide, commit, and only then speak."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from innkeep_bot.chance import fair_die
from innkeep_bot.clocks.alarms import Alarms
from innkeep_bot.clocks.catching_up import CatchUp, set_alarm
from innkeep_bot.clocks.reach import Reach
from innkeep_bot.clocks.timekeeping import SteadyClock
from innkeep_bot.clocks.uptime import Uptime
from innkeep_bot.stock import Stock, Stockroom
from innkeep_bot.store import Server, Servers, StoreError
from innkeep_bot.telling import Teller
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Gallery
from innkeep_rules.dice import Dice, Tape
from innkeep_rules.kernel import (
    EVERYONE,
    SERVER,
    Event,
    Lengthy,
    Outcome,
    Request,
    Rules,
    State,
    decide,
    in_haste,
    screen,
)
from innkeep_rules.systems.custody import Restored
from innkeep_rules.systems.settings import Options

QUICK = 0.012
"""Seconds. A longer decision is made again in a thread, so that other servers play on."""


Onlooker = Callable[[Server, Outcome, Card | None], None]
"""Told of each change as it is staged, with the reply if someone asked for it. It must not wait."""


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
        self._teller = Teller(gallery, rules.registry)
        self.uptime = Uptime(folder, first_shard)
        self.dice = dice
        self.clock = clock
        self.servers = Servers(folder, rules.registry.records)
        self.reach = Reach(self.servers, clock)
        self.onlookers: list[Onlooker] = []
        alarms = Alarms(self.registry, self._decide, self._unasked)
        self._catch_up = CatchUp(alarms, self._unasked, self.uptime, self.reach)
        if isinstance(clock, SteadyClock):
            clock.on_leap = self._leap

    async def submit(
        self,
        server: Server,
        request: Request,
        *,
        once: str | None = None,
        private: bool = False,
        pressed: int = 0,
    ) -> Reply:
        """Returns once the result is on disk. If it raises, nothing has changed.

        `pressed` is the message whose button or form it came from.
        """
        try:
            async with server.lock:
                reply = await self._stage(server, request, once, private, pressed)
                batch = server.latest_batch
            if batch:
                await batch.stored()
        except StoreError:
            # The transaction was shared, so the fault may be another's. Alone, it can only be ours.
            async with server.lock:
                await server.settled()
                reply = await self._stage(server, request, once, private, pressed)
                await server.stored()
        return reply

    async def stock(self, server: Server) -> Stock:
        async with server.lock:
            await server.settled()
            return await self.stockroom.of(server)

    async def options(self, server: Server) -> Options:
        async with server.lock:
            return (await server.loaded()).get(Options, SERVER)

    async def _stage(
        self, server: Server, request: Request, once: str | None, private: bool, pressed: int
    ) -> Reply:
        wall = int(self.clock())
        if wall >= server.wake_at or not server.state or server.stopped_at:
            await self._catch_up(server, wall)
        if pressed:
            (server.state or await server.loaded()).get(Restored, SERVER).refuse_older(pressed)
        outcome = await self._decide(server, request, wall)
        state = server.state
        assert state
        # Drawn first, so that a fault in a card changes nothing either.
        viewer = outcome.caller if private or outcome.discreet else EVERYONE
        card = self._teller.reply(state, outcome, viewer)
        card.echoed &= private
        if outcome.discreet and not private:
            card.aside = card.echoed = True
        if once and server.stuck.notice:
            card.say(server.stuck.notice)
            server.stuck.notice = ""
        if not outcome.entry:
            return Reply(card, None, views=screen(outcome.chapters[0].events, viewer))
        await server.stage(outcome, once, self._teller.side_posts(state, request, outcome, card))
        set_alarm(server)
        for onlooker in self.onlookers:
            onlooker(server, outcome, card)
        return Reply(card, outcome.sequence, outcome.undoable)

    async def advance(self, server: Server) -> None:
        """Bring a server up to now, unless it is stopped."""
        self.servers.touch(server)
        async with server.lock:
            if server.stopped_at is None:
                await self._catch_up(server, int(self.clock()))
            else:
                server.wake_at = math.inf

    async def resume(self, server: Server) -> None:
        """Let a stopped server go on from where it stood, as any command of a member does."""
        async with server.lock:
            await self._catch_up(server, int(self.clock()))

    async def report(self, server: Server, request: Request) -> None:
        """Decide something that no member asked for, and post what comes of it."""
        async with server.lock:
            if server.stopped_at is None:
                await self._catch_up(server, wall := int(self.clock()))
                await self._unasked(server, request, wall)
                await server.stored()

    def _leap(self, before: int, now: int) -> None:
        self.uptime.skip(before, now)
        for server in self.servers.known.values():
            server.wake_at = 0

    async def _unasked(self, server: Server, request: Request, wall: int) -> Outcome:
        outcome = await self._decide(server, request, wall)
        assert server.state
        if outcome.entry:
            await server.stage(outcome, None, self._teller.announcements(server.state, outcome))
            for onlooker in self.onlookers:
                onlooker(server, outcome, None)
        return outcome

    async def _decide(self, server: Server, request: Request, wall: int) -> Outcome:
        tape, rules = Tape(self.dice), (await self.stockroom.of(server)).rules

        def at_length(state: State) -> Outcome:
            return decide(state, request, rules, tape.rewound(), wall)

        def quickly(state: State) -> Outcome:
            return in_haste(lambda: at_length(state), _late_after(QUICK))

        try:
            return await server.attempt(quickly)
        except Lengthy:
            return await server.attempt(at_length, in_a_thread=True)


def _late_after(seconds: float) -> Callable[[], bool]:
    """Of work, since one that was only kept waiting would wait no less in a thread."""
    deadline, spent = time.perf_counter() + seconds, time.thread_time() + seconds
    return lambda: time.perf_counter() > deadline and time.thread_time() > spent
