"""Servers that remove the bot: stopped at once, and deleted if they do not come back in time."""

import asyncio
import logging
from collections.abc import Collection

from innkeep_bot.game import Game
from innkeep_bot.store import StoreError, backups, saves, standing
from innkeep_bot.store.shards import Shards
from innkeep_bot.store.standing import Standing

log = logging.getLogger(__name__)


class Removals:
    def __init__(self, game: Game, keep_days: int = 30) -> None:
        self._game = game
        self._servers = game.servers
        self._keep_days = keep_days
        self._bot = 0
        self._standings: dict[int, Standing] = {}
        self._absent: set[int] = set()
        """By Discord's own word since this start. Nothing else is ever deleted."""
        self._noting = asyncio.Lock()

    async def start(self, bot: int, shards: Shards) -> None:
        """Take on the saves of these shards. Another bot's wait until this one is seen there."""
        self._bot = bot
        self._standings = await asyncio.to_thread(self._read, shards)
        self._servers.adopt_files(shards.has)
        for server_id, noted in self._standings.items():
            if noted != Standing(bot=bot):
                self._stop(server_id, noted.removed)

    async def roll_call(self, present: Collection[int]) -> None:
        """`present` has every server that Discord lists, those in an outage among them."""
        self._absent = (self._servers.known.keys() | self._standings.keys()) - set(present)
        for server_id in list(self._absent):
            if server_id in self._absent:  # Or it has come back meanwhile.
                await self.left(server_id)
        for server_id in present:
            if server_id not in self._absent:
                await self.came(server_id)

    async def left(self, server_id: int) -> None:
        self._absent.add(server_id)
        self._stop(server_id, None)
        if self._standings.get(server_id) == Standing(bot=self._bot):
            log.info("Server %s: removed the bot, and is kept %d days", server_id, self._keep_days)
            await self._note(server_id, Standing(bot=self._bot, removed=int(self._game.clock())))

    async def came(self, server_id: int) -> None:
        self._absent.discard(server_id)
        if (server := self._servers.known.get(server_id)) and server.stopped_at is not None:
            try:
                await self._game.resume(server)
            except StoreError as error:
                log.error("Server %s: %s", server_id, error)
        present = Standing(bot=self._bot)
        if server_id not in self._absent and self._standings.get(server_id) != present:
            await self._note(server_id, present)

    async def chore(self) -> None:
        """Only time for which the bot ran counts, so no wrong clock can bring a deletion on."""
        now = int(self._game.clock())
        for server_id in list(self._absent):
            noted = self._standings.get(server_id)
            ours = noted and noted.bot == self._bot and noted.removed
            if ours and self._game.uptime.up_between(ours, now) >= self._keep_days * backups.DAY:
                try:
                    await self._delete(server_id)
                except StoreError as error:
                    log.error("Server %s: could not be deleted: %s", server_id, error)
                    self._absent.discard(server_id)  # Until the next roll call.

    async def _delete(self, server_id: int) -> None:
        is_known = server_id in self._servers.known
        server = self._servers[server_id]
        if not is_known:
            self._stop(server_id, None)
        async with server.closed(), self._noting:
            if server_id in self._absent and server.stopped_at is not None:  # Nobody plays there.
                del self._standings[server_id]
                await asyncio.to_thread(standing.delete_server, server.path)
                log.info("Server %s: deleted, with its backups", server_id)

    def _stop(self, server_id: int, since: int | None) -> None:
        if (server := self._servers.known.get(server_id)) and server.stopped_at is None:
            server.stop(since or int(self._game.clock()))

    async def _note(self, server_id: int, noted: Standing) -> None:
        self._standings[server_id] = noted
        try:
            async with self._noting:
                await asyncio.to_thread(standing.write, self._servers.path(server_id), noted)
        except StoreError as error:
            log.error("Server %s: %s", server_id, error)

    def _read(self, shards: Shards) -> dict[int, Standing]:
        found = {}
        for server_id in filter(shards.has, saves.ids_in(self._servers.folder, standing.SUFFIX)):
            try:
                if noted := standing.read(self._servers.path(server_id)):
                    found[server_id] = noted
            except StoreError as error:
                log.warning("Server %s: %s", server_id, error)
        return found
