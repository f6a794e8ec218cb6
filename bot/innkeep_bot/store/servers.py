"""Each server's lock, cached state and connection, with caps on how many of them are kept."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from innkeep_rules.kernel import SERVER, Missing, Outcome, Record, State

from .database import Database, Post, StoreError

OPEN_FILES = 200
"""Each costs a thread and three descriptors, so this many fit under the usual limit of 1,024."""
CACHED_KEYS = 12_000
"""Creatures, scenes and players held in memory, over all servers."""
KEYS_PER_READ = 500

log = logging.getLogger(__name__)
T = TypeVar("T")


class Server:
    """Everything here but `wake_at` is used only while holding `lock`."""

    def __init__(self, server_id: int, shelf: "Servers") -> None:
        self.id = server_id
        self.lock = asyncio.Lock()
        self.state: State | None = None
        self.seed = ""
        self.due: float = 0
        """No timer rings before this game time."""
        self.wake_at: float = 0
        """The same on the wall clock."""
        self.has_posts = False
        self.messages: dict[int, int] = {}
        """Message ids by journal entry. They ride along with the next write, to save one."""
        self.connection: Database | None = None
        self._shelf = shelf

    async def database(self) -> Database:
        return self.connection or await self._shelf.connect(self)

    async def loaded(self) -> State:
        if self.state is None:
            self.seed, sequence, time, self.has_posts = await (await self.database()).head()
            state = State(self._shelf.kinds, sequence, time)
            await self.load(state, [SERVER])
            self.state, self.due = state, 0
        return self.state

    async def load(self, state: State, keys: list[str]) -> None:
        """Load these keys and those that they link to."""
        while keys:
            batch, keys = keys[:KEYS_PER_READ], keys[KEYS_PER_READ:]
            linked = state.load(batch, await (await self.database()).read(batch))
            keys = [key for key in dict.fromkeys(keys + linked) if key not in state.records]
            self._shelf.loads += len(batch)

    async def attempt(self, work: Callable[[State], T]) -> T:
        """Run `work` again, with one more key loaded, for as long as it finds one missing."""
        state = self.state or await self.loaded()
        while True:
            try:
                return work(state)
            except Missing as missing:
                await self.load(state, [missing.key])

    async def commit(self, outcome: Outcome, once: str | None, posts: list[Post]) -> None:
        """Disk first, then memory."""
        state, self.state = self.state, None
        assert state
        messages, self.messages = self.messages, {}
        # If this fails, `state` stays dropped and is read again from whatever the disk holds.
        await (self.connection or await self.database()).commit(outcome, once, posts, messages)
        outcome.apply(state)
        self.state = state
        self.has_posts |= bool(posts)
        for row in outcome.rows:
            if row.due is not None and row.due < self.due:
                self.due = row.due

    async def post(self, posts: Iterable[Post]) -> None:
        await (await self.database()).note(posts, {})
        self.has_posts = True

    async def disconnect(self) -> None:
        """It lets go of the connection before it first waits, so a free lock is enough."""
        connection, self.connection = self.connection, None
        messages, self.messages = self.messages, {}
        if connection:
            try:
                await connection.note((), messages)
            except StoreError as error:
                log.warning("Could not store message ids: %s", error)
            await connection.close()


class Servers:
    def __init__(self, folder: Path, kinds: Mapping[str, type[Record]]) -> None:
        self.folder = folder
        self.kinds = kinds
        self.known: OrderedDict[int, Server] = OrderedDict()
        """Least recently used first."""
        self.loads = 0
        self._open: set[Server] = set()

    def __getitem__(self, server_id: int) -> Server:
        if server_id not in self.known:
            self.known[server_id] = Server(server_id, self)
        self.known.move_to_end(server_id)
        if self.loads > CACHED_KEYS // 10:
            self._trim_cache()
        return self.known[server_id]

    def path(self, server_id: int) -> Path:
        return self.folder / f"{server_id}.sqlite"

    def adopt_files(self, is_ours: Callable[[int], bool]) -> None:
        """A server with a save may have timers due or posts unsent, so the next beat looks."""
        for path in self.folder.glob("*.sqlite"):
            if path.stem.isdecimal() and is_ours(server_id := int(path.stem)):
                self.known.setdefault(server_id, Server(server_id, self))

    async def connect(self, server: Server) -> Database:
        while server not in self._open and len(self._open) >= OPEN_FILES:
            idle = (s for s in self.known.values() if s in self._open and not s.lock.locked())
            if longest_idle := next(idle, None):
                self._open.remove(longest_idle)
                await longest_idle.disconnect()
            else:
                await asyncio.sleep(0.002)
        self._open.add(server)
        server.connection = await Database.open(self.path(server.id))
        return server.connection

    async def close(self) -> None:
        while self._open:
            server = self._open.pop()
            async with server.lock:
                await server.disconnect()

    def _trim_cache(self) -> None:
        self.loads, room = 0, CACHED_KEYS
        for server in reversed(self.known.values()):
            room -= len(server.state.records) if server.state else 0
            if room < 0 and not server.lock.locked():
                server.state = None
