"""All servers, with caps on how many files stay open and how much stays in memory."""

import asyncio
from collections.abc import Callable, Mapping
from operator import attrgetter
from pathlib import Path

from innkeep_rules.kernel import Record

from . import saves
from .cache import Cache
from .database import Database
from .errors import StoreError
from .pace import Pace
from .server import Server
from .server_file import ServerFile
from .trips import Trips

OPEN_FILES = 240
"""Limit on the process: saves that are open at once.

Each costs three descriptors, which leaves room for sockets under 1,024.
"""

_rank = attrgetter("heat.rank")


class Servers:
    def __init__(self, folder: Path, kinds: Mapping[str, type[Record]]) -> None:
        self.folder = folder
        self.kinds = kinds
        self.known: dict[int, Server] = {}
        self.cache = Cache(self.known.values())
        self.pace = Pace()
        self._trips = Trips()
        self._open: set[ServerFile] = set()
        self._queue = asyncio.Lock()
        self._shut = False

    def __getitem__(self, server_id: int) -> Server:
        if server_id not in self.known:
            self.known[server_id] = Server(server_id, self)
        self.touch(server := self.known[server_id])
        return server

    def touch(self, server: Server) -> None:
        """It is in use, and so less likely to lose its file and its state."""
        server.heat.add_a_use()
        self.cache.make_room(server)

    @property
    def open_files(self) -> int:
        return len(self._open)

    def path(self, server_id: int) -> Path:
        return saves.path_of(self.folder, server_id)

    def adopt_files(self, is_ours: Callable[[int], bool]) -> None:
        """A server with a save may have timers due or posts unsent, so the next beat looks."""
        for server_id in filter(is_ours, saves.ids_in(self.folder)):
            self.known.setdefault(server_id, Server(server_id, self))

    async def connect(self, server: ServerFile) -> Database:
        if displaced := await self._take_a_place(server):
            await displaced.disconnect()
        if self._shut:
            self._open.discard(server)
            raise StoreError("Innkeep is stopping")
        try:
            async with server.closing:
                server.connection = await Database.open(server.path, self._trips)
                server.fault = None
        except StoreError as error:
            self._open.discard(server)
            server.fault = error
            raise
        return server.connection

    async def close(self) -> None:
        while self._open:
            server = self._open.pop()
            async with server.lock:
                await server.settled()
                await server.disconnect()

    async def shut(self) -> None:
        """Close for good. A file that a straggler opened would be left with its log."""
        self._shut = True
        await self.close()

    async def _take_a_place(self, server: ServerFile) -> ServerFile | None:
        """Returns whose place it was.

        One looks at a time, and only among the coldest, or a backlog would close the files of the
        busiest servers and so feed itself.
        """
        async with self._queue:
            displaced = None
            while server not in self._open and len(self._open) >= OPEN_FILES:
                coldest = sorted(self._open, key=_rank)[: OPEN_FILES // 4 + 1]
                if displaced := next((each for each in coldest if each.is_idle), None):
                    self._open.remove(displaced)
                else:
                    await asyncio.sleep(0.002)
            self._open.add(server)
            return displaced
