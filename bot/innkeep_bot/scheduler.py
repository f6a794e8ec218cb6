"""The heartbeat: one job that wakes the servers that have something due."""

import asyncio
import logging

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from innkeep_bot.game import AFTER_A_FAULT, Game
from innkeep_bot.live import LiveCards
from innkeep_bot.outbox import Outbox
from innkeep_bot.store import Server

BEAT_SECONDS = 1
AT_ONCE = 16

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, game: Game, outbox: Outbox, live: LiveCards) -> None:
        self._game = game
        self._outbox = outbox
        self._live = live
        self._scheduler = AsyncIOScheduler(timezone="UTC")
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._resting: dict[int, float] = {}
        self._room = asyncio.Semaphore(AT_ONCE)

    def start(self) -> None:
        # By default APScheduler drops a run that is a second late. Due times are in the store, so
        # a late beat only has more to do.
        self._scheduler.add_job(
            self.beat, "interval", seconds=BEAT_SECONDS, coalesce=True, misfire_grace_time=None
        )
        self._scheduler.start()

    async def stop(self) -> None:
        if self._scheduler.running:
            self._scheduler.pause()
            self._scheduler.shutdown(wait=False)
        await self.settled()

    async def beat(self) -> None:
        """It waits for no server, so that a slow one holds up no other."""
        now = self._game.clock()
        for server in list(self._game.servers.known.values()):
            due = now >= server.wake_at and now >= self._resting.get(server.id, 0)
            if due and server.id not in self._waking:
                self._waking[server.id] = asyncio.create_task(self._wake(server))
            elif server.has_posts:
                self._outbox.flush(server)
        self._live.beat()
        await self._game.uptime.pulse(int(now))

    async def settled(self) -> None:
        await asyncio.gather(*self._waking.values())

    async def _wake(self, server: Server) -> None:
        try:
            async with self._room:
                await self._game.advance(server)
            self._outbox.flush(server)
        except Exception:
            log.exception("Server %s: could not be brought up to now", server.id)
            self._resting[server.id] = self._game.clock() + AFTER_A_FAULT
        finally:
            del self._waking[server.id]
