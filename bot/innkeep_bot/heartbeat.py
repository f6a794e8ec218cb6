"""The heartbeat, which wakes the servers that have something due, and other recurring work."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from innkeep_bot.game import Game
from innkeep_bot.store import Server, StoreError
from innkeep_bot.talking.live import LiveCards
from innkeep_bot.talking.outbox import Outbox

BEAT_SECONDS = 1
AT_ONCE = 8
"""Few, so that under load ticks give way to commands, which Discord will not wait for."""
AFTER_A_FAULT = 60
"""Seconds until a server that could not be woken is tried again."""

log = logging.getLogger(__name__)

Routine = Callable[[], Awaitable[object]]


class Heartbeat:
    """It is paced by the event loop's clock, which goes steadily on when the wall clock is set."""

    def __init__(self, game: Game, outbox: Outbox, live: LiveCards) -> None:
        self._game = game
        self._outbox = outbox
        self._live = live
        self._last_beat = time.monotonic()
        self._routines: list[asyncio.Task[None]] = []
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._failed_at: dict[int, float] = {}
        self._room = asyncio.Semaphore(AT_ONCE)

    @property
    def age(self) -> float:
        """Seconds since a beat last ran to its end."""
        return time.monotonic() - self._last_beat

    def start(self) -> None:
        self.every(BEAT_SECONDS, self.beat)

    def every(self, seconds: float, routine: Routine) -> None:
        """Do it now and again until `stop`, in a task of its own and never twice at once."""
        self._routines.append(asyncio.create_task(_repeat(routine, seconds)))

    async def stop(self) -> None:
        for routine in self._routines:
            routine.cancel()
        await asyncio.gather(*self._routines, return_exceptions=True)
        await self.settled()

    async def beat(self) -> None:
        """It waits for no server, so that a slow one holds up no other."""
        now = self._game.clock()
        # Open files first, or those that must be opened would close the ones about to be used.
        for server in sorted(self._game.servers.known.values(), key=_is_closed):
            if now >= server.wake_at and self._may_wake(server, now):
                self._waking[server.id] = asyncio.create_task(self._wake(server))
            elif server.has_posts:
                self._outbox.flush(server)
        self._outbox.beat()
        self._live.beat()
        if self._game.reach.is_whole:  # Or else a crash would cut the outage short.
            await self._game.uptime.pulse(int(now))
        self._last_beat = time.monotonic()

    async def settled(self) -> None:
        await asyncio.gather(*self._waking.values())

    def _may_wake(self, server: Server, now: float) -> bool:
        failed_at = self._failed_at.get(server.id)
        resting = failed_at is not None and 0 <= now - failed_at < AFTER_A_FAULT
        return not resting and server.id not in self._waking

    async def _wake(self, server: Server) -> None:
        self._failed_at.pop(server.id, None)
        try:
            async with self._room:
                await self._game.advance(server)
            self._outbox.flush(server)
        except Exception as error:
            log.error(
                "Server %s: could not be brought up to now: %s",
                server.id,
                error,
                exc_info=not isinstance(error, StoreError),  # That one explains itself.
            )
            self._failed_at[server.id] = self._game.clock()
        finally:
            del self._waking[server.id]


def _is_closed(server: Server) -> bool:
    return server.connection is None


async def _repeat(routine: Routine, seconds: float) -> None:
    while True:
        began = time.monotonic()
        try:
            await routine()
        except Exception:
            log.exception("%r failed, and will be tried again", routine)
        await asyncio.sleep(max(0, began + seconds - time.monotonic()))
