"""All servers, with caps on how many files stay open and how much stays in memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Mapping
from pathlib import Path
from time import monotonic

from innkeep_rules.kernel import Record

from . import saves
from .database import Database
from .errors import StoreError
from .pace import Pace
from .server import Server
from .server_file import ServerFile

OPEN_FILES = 240
"""Each costs a thread and three descriptors, which leaves room for sockets under 1,024."""
CACHED_KEYS = 3_000
"""Creatures, scenes and players held in memory, over all servers, at about 32 KiB each."""
KEYS_OF_THE_LATEST = 12_000
"""The server that was used last may have more, so that a large one is not read again and again."""
ENTRIES_TO_A_KEY = 10
"""Uploaded content counts against the same cap, and lightly, since it is slow to read again."""
ONE_USE = 1
"""Seconds. A command comes to its server more than once."""


class Servers:
    def __init__(self, folder: Path, kinds: Mapping[str, type[Record]]) -> None:
        self.folder = folder
        self.kinds = kinds
        self.known: OrderedDict[int, Server] = OrderedDict()
        """Least recently used first."""
        self.loads = 0
        self.pace = Pace()
        self._open: set[ServerFile] = set()
        self._queue = asyncio.Lock()
        self._shut = False

    def __getitem__(self, server_id: int) -> Server:
        if server_id not in self.known:
            self.known[server_id] = Server(server_id, self)
        self.touch(server := self.known[server_id])
        return server

    def touch(self, server: Server) -> None:
        """It is in use, and so the last to lose its file and its state."""
        self.known.move_to_end(server.id)
        if (now := monotonic()) - server.used > ONE_USE:
            server.used_before, server.used = server.used, now
        if self.loads > CACHED_KEYS // 10:
            self._trim_cache(server)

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
            server.connection, server.fault = await Database.open(server.path), None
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
        """Close for good. A file that a straggler opened would keep its thread, and the process."""
        self._shut = True
        await self.close()

    async def _take_a_place(self, server: ServerFile) -> ServerFile | None:
        """Returns whose place it was. One looks at a time, or a backlog would feed itself."""
        async with self._queue:
            displaced = None
            while server not in self._open and len(self._open) >= OPEN_FILES:
                idle = (s for s in self.known.values() if s in self._open and s.is_idle)
                if displaced := next(idle, None):
                    self._open.remove(displaced)
                else:
                    await asyncio.sleep(0.002)
            self._open.add(server)
            return displaced

    def _trim_cache(self, latest: Server) -> None:
        """It goes by the use before last, so that passers-by do not push out a ticking server."""
        self.loads, room = 0, CACHED_KEYS
        by_use = reversed(self.known.values())
        for server in sorted(by_use, key=lambda each: (each is not latest, -each.used_before)):
            if server.state:
                keys = len(server.state.records) + server.own_entries // ENTRIES_TO_A_KEY
                if keys > (KEYS_OF_THE_LATEST if server is latest else room) and server.is_idle:
                    server.state = None
                else:
                    room -= min(keys, CACHED_KEYS // 2) if server is latest else keys
