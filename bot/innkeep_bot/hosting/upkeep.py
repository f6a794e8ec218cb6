"""Scheduled backups and trimming, a few servers at a time."""

import asyncio
import logging
import math
import random

from innkeep_bot.game import Game
from innkeep_bot.store import Server, StoreError, backups, quotas, saves

CHORE_SECONDS = 10
CHORES_TO_A_ROUND = 3600 // CHORE_SECONDS
"""Each server is looked at once in a round, and most looks open no file."""

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, game: Game, backup_hours: int = 24) -> None:
        self.backups_taken = self.backups_failed = 0
        self._game = game
        self._interval = backup_hours * 3600
        self._waiting: list[Server] = []
        self._chores_left = 0
        self._unchanged_at: dict[int, int] = {}

    async def chore(self) -> None:
        if not self._chores_left:
            self._waiting = list(self._game.servers.known.values())
            random.shuffle(self._waiting)  # Or a bot that restarts often would never reach some.
            self._chores_left = CHORES_TO_A_ROUND if self._waiting else 1
        share = math.ceil(len(self._waiting) / self._chores_left)
        self._chores_left -= 1
        for _ in range(share):
            server = self._waiting.pop()
            try:
                await self._look_after(server, int(self._game.clock()))
            except StoreError as error:
                self.backups_failed += 1
                log.error("Server %s: could not be backed up: %s", server.id, error)

    async def _look_after(self, server: Server, now: int) -> None:
        if await asyncio.to_thread(saves.size_of, server.path) > quotas.HISTORY:
            await _trim(server)
        async with server.copying:  # Not `back_up`, which would keep the file open.
            if await asyncio.to_thread(self._back_up_if_due, server, now):
                self.backups_taken += 1

    def _back_up_if_due(self, server: Server, now: int) -> bool:
        if not server.path.exists():
            return False
        kept = backups.listed(server.path)
        looks = [backup.at for backup in kept if backup.why == "scheduled"]
        looks.append(self._unchanged_at.get(server.id, 0))
        interval = self._interval or math.inf
        if kept and backups.predates_an_erasure(kept[0]):  # The newest one never expires.
            interval = min(interval, backups.DAY)
        # A look that is dated far ahead was made under a wrong clock, and does not count.
        due = all(abs(now - at) >= interval for at in looks)
        if due and not backups.has_changed(server.path):
            self._unchanged_at[server.id], due = now, False
        if due:
            backups.take(server.path, "scheduled", now)
        backups.expire(server.path, lambda at: self._game.uptime.up_between(at, now))
        return due


async def _trim(server: Server) -> None:
    """Commands get their turns between the steps."""
    more = True
    while more:
        async with server.lock:
            more = await quotas.trim_history(await server.database())
