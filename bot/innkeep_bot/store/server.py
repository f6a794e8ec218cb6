"""One server's state in memory, and keeping it in step with its file."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from innkeep_rules.kernel import SERVER, Missing, Outcome, State
from innkeep_rules.systems.library import SwitchRuleset

from . import quotas
from .backups import Backup, Reason, listed, take
from .database import Database
from .errors import AlreadyDone, Damaged, StoreError
from .files import check_room, file_id
from .restoring import restore
from .stuck import Stuck
from .writes import Batch, Post

if TYPE_CHECKING:
    from .servers import Servers

KEYS_PER_READ = 500
FULL_BATCH = 3000
"""In values. It keeps a shared statement far below SQLite's limit of 32,766."""

log = logging.getLogger(__name__)
T = TypeVar("T")


class Server:
    """Its methods are for whoever holds `lock`, but for those about uploads and backups.

    `state` runs ahead of the disk by the batches in `_unwritten`, so nothing that was read from it
    may be shown until `latest_batch` is stored. If one fails, the state is dropped along with every
    later batch, and read again from what the disk holds.
    """

    def __init__(self, server_id: int, shelf: "Servers") -> None:
        self.id = server_id
        self.lock = asyncio.Lock()
        self.copying = asyncio.Lock()
        """Held, before `lock`, by whoever copies, replaces or deletes the file."""
        self.state: State | None = None
        self.seed = ""
        self.due: float = 0
        """No timer rings before this game time."""
        self.wake_at: float = 0
        """The same on the wall clock."""
        self.stuck = Stuck()
        self.stopped_at: int | None = None
        """Since when the bot has not been in it. Its game time stands still meanwhile."""
        self.fault: Exception | None = None
        """Why its file could not be opened or written, until it has been."""
        self.size = 0
        """Of its records, or 0 where that must be measured again."""
        self.has_posts = False
        self.own_entries = 0
        """How much content of its own is in memory along with `state`."""
        self.messages: dict[int, int] = {}
        """Message ids by journal entry. They ride along with the next write, to save one."""
        self.connection: Database | None = None
        self._shelf = shelf
        self._unwritten: list[Batch] = []
        self._filling: Batch | None = None
        self._writer: asyncio.Task[None] | None = None

    @property
    def path(self) -> Path:
        return self._shelf.path(self.id)

    @property
    def is_idle(self) -> bool:
        return not (self.lock.locked() or self._unwritten)

    @property
    def latest_batch(self) -> Batch | None:
        return self._unwritten[-1] if self._unwritten else None

    async def stored(self) -> None:
        if self._unwritten:
            await self._unwritten[-1].stored()

    async def settled(self) -> None:
        """Like `stored`, for someone who does not mind whether the writes succeeded."""
        if self._unwritten:
            await self._unwritten[-1].over.wait()

    async def database(self) -> Database:
        """The file, with everything that has been decided in it."""
        await self.stored()
        return self.connection or await self._shelf.connect(self)

    async def keep_file(self, data: bytes, *, beyond_quota: bool = False) -> str:
        """Returns its id once it is on disk. It stays while a record or an undo holds that id.

        Raises Refused if the server has no room for it, which must never stop a removal.
        """
        kept = await asyncio.to_thread(file_id, data)
        async with self.lock:
            database, now = await self.database(), int(time.time())
            await database.clear_files(now)
            if not beyond_quota:
                check_room(await database.size_of_files(besides=kept), len(data))
            await database.keep_file(kept, data, now)
        return kept

    async def file(self, kept: str) -> bytes | None:
        async with self.lock:
            return await (await self.database()).file(kept)

    async def back_up(self, why: Reason, now: int) -> Backup:
        """Play goes on meanwhile."""
        async with self.lock:
            await self.database()
        async with self.copying:
            return await asyncio.to_thread(take, self.path, why, now)

    async def backups(self) -> list[Backup]:
        return await asyncio.to_thread(listed, self.path)

    async def restore(self, source: Path, now: int, *, user: int = 0) -> Backup | None:
        """Play on from a save that has been vetted. Returns the backup of the one it replaced."""
        async with self.closed():
            return await asyncio.to_thread(restore, self.path, source, now, user)

    @asynccontextmanager
    async def closed(self) -> AsyncIterator[None]:
        """For changing the file behind the game's back. It is read anew afterwards."""
        async with self.copying, self.lock:
            await self.settled()
            with suppress(Damaged):
                await self.database()  # One from a newer version is refused here.
            await self.disconnect()
            self.state, self.wake_at, self.size, self.stuck = None, 0, 0, Stuck()
            yield

    def stop(self, wall: int) -> None:
        self.stopped_at, self.wake_at, self.has_posts = wall, math.inf, False

    async def loaded(self) -> State:
        if self.state is None:
            head = await (await self.database()).head(self.size)
            self.seed, self.size, self.has_posts = head.seed, head.size, bool(head.posts)
            state = State(self._shelf.kinds, head.sequence, head.at)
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

    async def attempt(self, work: Callable[[State], T], *, in_a_thread: bool = False) -> T:
        """Run `work` again, with one more key loaded, for as long as it finds one missing."""
        state = self.state or await self.loaded()
        while True:
            try:
                result = await asyncio.to_thread(work, state) if in_a_thread else work(state)
            except Missing as missing:
                await self.load(state, [missing.key])
            else:
                if state is not self.state:
                    raise StoreError(f"{self.path.name}: an earlier write failed meanwhile")
                return result

    async def stage(self, outcome: Outcome, once: str | None, posts: list[Post]) -> None:
        """Raises Refused if a member asked for it and the server has no room."""
        assert self.state
        grown = quotas.growth(self.state, outcome)
        if outcome.caller.user:
            quotas.check_room(self.size, grown)
        batch = await self._open_batch()
        self.size += grown
        batch.add_decision(self.state, outcome, once)
        self._shelf.pace.unwritten += 1
        outcome.apply(self.state)
        for row in outcome.rows:
            if row.due is not None and row.due < self.due:
                self.due = row.due
        if posts:
            await self.post(posts)
        if type(intent := outcome.intent) is SwitchRuleset and intent.swap:
            batch.add_swap(intent.swap)
            self.state = None  # Nearly all of it is another game's.
            await self.loaded()

    async def post(self, posts: Iterable[Post]) -> None:
        (self._filling or await self._open_batch()).add_posts(posts)
        self.has_posts = True

    async def disconnect(self) -> None:
        """It lets go of the connection before it first waits, so being idle is enough."""
        connection, self.connection = self.connection, None
        if connection:
            try:
                await connection.write(self._with_message_ids(Batch()))
            except StoreError as error:
                log.warning("Could not store message ids: %s", error)
            await connection.close()

    async def _open_batch(self) -> Batch:
        if not self.connection or (self._filling and len(self._filling.values) > FULL_BATCH):
            await self.database()
        if not self._filling:
            self._unwritten.append(batch := Batch())
            self._filling = batch
            if len(self._unwritten) == 1:
                self._writer = asyncio.create_task(self._write())
        return self._filling

    async def _write(self) -> None:
        assert self.connection
        while self._unwritten:
            batch = self._unwritten[0]
            await self._shelf.pace.wait()
            self._filling = None
            try:
                await self.connection.write(self._with_message_ids(batch))
            except Exception as error:  # noqa: BLE001  Whoever waits for the batch raises it.
                lost, self._unwritten, self._filling = self._unwritten, [], None
                self.state, self.wake_at, self.size = None, 0, 0
                self.fault = None if isinstance(error, AlreadyDone) else error
                for each in lost:
                    self._finish(each, error)
            else:
                self.fault = None
                self._finish(self._unwritten.pop(0), None)

    def _finish(self, batch: Batch, error: Exception | None) -> None:
        self._shelf.pace.unwritten -= batch.decisions
        batch.error = error
        batch.over.set()

    def _with_message_ids(self, batch: Batch) -> Batch:
        batch.add_message_ids(self.messages)
        self.messages.clear()
        return batch
