"""The client as a host runs it: it holds its shards, counts its logins and reports its health."""

import asyncio
import contextlib
import faulthandler
import logging

import aiohttp

from innkeep_bot.client import Innkeep
from innkeep_bot.hosting import health
from innkeep_bot.hosting.collecting import SWEEP_EVERY, Collector
from innkeep_bot.hosting.comings import Comings
from innkeep_bot.hosting.logins import Logins
from innkeep_bot.hosting.removals import Removals
from innkeep_bot.hosting.settings import Settings
from innkeep_bot.hosting.upkeep import CHORE_SECONDS, Upkeep
from innkeep_bot.store.holding import Hold
from innkeep_bot.store.shards import Shards
from innkeep_bot.talking.limits import Limits
from innkeep_bot.talking.syncing import is_new

RESERVE = 50
"""Limit on the process: Discord's daily logins that a start must leave unused.

They are for the bot's other processes, which may be starting at the same moment.
"""
SOCKETS = 200
"""discord.py sets no cap, and a slow Discord would use up the descriptors that saves need."""
LONGEST_SLEEP = 30
"""Seconds that discord.py waits out a 429. A longer wait is the outbox's."""
WATCHES = 30
"""Looks at the bot's health, in the time after which it would quit."""

log = logging.getLogger(__name__)


class HostedInnkeep(Innkeep):
    def __init__(self, settings: Settings, hold: Hold) -> None:
        # Given no shard count, discord.py takes the gateway's address from the API and not from us.
        count = settings.shard_count or (1 if settings.discord_gateway_url else None)
        super().__init__(settings.data_dir, shard_count=count, shard_ids=settings.shard_ids)
        self.desk.limits = Limits(settings.rate_limit)
        self.http.connector = aiohttp.TCPConnector(limit=SOCKETS)
        self.http.max_ratelimit_timeout = LONGEST_SLEEP
        logins = self.data_dir / f"logins-{settings.first_shard}.json"
        self.logins = Logins(logins, len(self.own_shards), count or 1)
        self.upkeep = Upkeep(self.game, settings.backup_hours)
        self._removals = Removals(self.game, settings.keep_removed_days)
        self._hold = hold
        self._quit_after = settings.quit_after
        self._health = health.file_of(self.data_dir, settings.first_shard)
        self._collector = Collector()
        self._sessions: set[int] = set()
        self._waiting = False
        self._reporting = asyncio.Lock()

    @property
    def own_shards(self) -> list[int]:
        return self.shard_ids or list(range(self.shard_count or 1))

    def is_connected(self, shard_id: int) -> bool:
        shard = self.get_shard(shard_id)
        return shard is not None and not shard.is_closed() and shard_id in self._sessions

    def trouble(self) -> str:
        if self._waiting:
            return health.WAITING
        if (age := self.heartbeat.age) > health.STUCK_AFTER:
            return f"The heartbeat is stuck: it last ran {age:.0f} s ago."
        if down := [str(shard) for shard in self.own_shards if not self.is_connected(shard)]:
            return f"Not connected to Discord on shard {', '.join(down)}."
        return ""

    def start_chores(self) -> None:
        self.heartbeat.start()
        self._collector.take_over()
        self.heartbeat.every(SWEEP_EVERY, self._collector.sweep)
        self.heartbeat.every(health.REPORT_EVERY, self._report)
        if self._quit_after:
            self._put_off_quitting()
            self.heartbeat.every(self._quit_after / WATCHES, self._watch)

    async def setup_hook(self) -> None:
        new = not self._hold.is_laid_out and await is_new(self)
        await asyncio.to_thread(self._hold.settle, new=new)
        await self._wait_for_logins()  # Before the rest, so that the wait counts as time down.
        await super().setup_hook()
        for shard in self.own_shards:
            self.game.reach.lose(shard, self.shard_count or 1)

    async def take_on_saves(self, shards: Shards) -> None:
        await self._removals.start(self.application_id or 0, shards)
        await self.add_cog(Comings(self, self._removals))
        self.heartbeat.every(CHORE_SECONDS, self.upkeep.chore)
        self.heartbeat.every(CHORE_SECONDS, self._removals.chore)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not (initial or self._sessions):  # discord.py's servers of earlier sessions are cycles.
            self._collector.collect_the_frozen()
        await super().before_identify_hook(shard_id, initial=initial)
        await self.logins.spend()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._sessions.add(shard_id)
        self.game.reach.regain(shard_id, self.shard_count)
        await self._report()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._sessions.discard(shard_id)
        self.game.reach.lose(shard_id, self.shard_count)
        await self._report()

    async def put_away(self) -> None:
        await super().put_away()
        async with self._reporting:
            with contextlib.suppress(OSError):
                await asyncio.to_thread(self._health.unlink)

    async def _wait_for_logins(self) -> None:
        """Until every shard can have one. Discord's own count covers a lost or shared token too."""
        await self.logins.load()
        limits = await self.fetch_session_start_limits()
        self._waiting = True
        if limits.remaining < self.logins.shards + RESERVE:
            seconds = limits.reset_after / 1000
            log.warning(
                "Discord has %d logins left, so Innkeep waits %d s", limits.remaining, seconds
            )
            await asyncio.sleep(seconds)
        await self.logins.wait_for(self.logins.shards)
        self._waiting = False

    async def _watch(self) -> None:
        if self.trouble() in ("", health.WAITING):
            self._put_off_quitting()

    def _put_off_quitting(self) -> None:
        """This timer needs neither the event loop nor the interpreter's lock."""
        faulthandler.dump_traceback_later(self._quit_after, exit=True)

    async def _report(self) -> None:
        try:
            async with self._reporting:
                await asyncio.to_thread(health.report, self._health, self.trouble())
        except OSError as error:
            log.warning("Could not write %s: %s", self._health.name, error)
