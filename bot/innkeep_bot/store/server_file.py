"""One server's file: the writes on their way to it, its uploads and its backups."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .backups import Backup, Reason, listed, take
from .database import Database
from .errors import AlreadyDone, Damaged, StoreError
from .files import check_room, file_id
from .heat import Heat
from .writes import Batch

if TYPE_CHECKING:
    from .servers import Servers

FULL_BATCH = 3000
"""In values. It keeps a shared statement far below SQLite's limit of 32,766."""

log = logging.getLogger(__name__)


class ServerFile:
    """Its methods are for whoever holds `lock`, but for those about uploads and backups."""

    def __init__(self, server_id: int, shelf: "Servers") -> None:
        self.id = server_id
        self.lock = asyncio.Lock()
        self.copying = asyncio.Lock()
        """Held, before `lock`, by whoever copies, replaces or deletes the file."""
        self.closing = asyncio.Lock()
        """Held while its log is folded in and deleted, which an opening must not meet."""
        self.fault: Exception | None = None
        """Why it could not be opened or written, until it has been."""
        self.failing_since: int | None = None
        """The wall time at which the game first met that fault."""
        self.messages: dict[int, int] = {}
        """Message ids by journal entry. They ride along with the next write, to save one."""
        self.connection: Database | None = None
        self.heat = Heat()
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

    @asynccontextmanager
    async def closed(self) -> AsyncIterator[None]:
        """For changing the file behind the game's back. It is read anew afterwards."""
        async with self.copying, self.lock:
            await self.settled()
            with suppress(Damaged):
                await self.database()  # One from a newer version is refused here.
            await self.disconnect()
            self._forget()
            yield

    async def disconnect(self) -> None:
        """It lets go of the connection before it first waits, so being idle is enough."""
        connection, self.connection = self.connection, None
        if not connection:
            return
        async with self.closing:
            try:
                await connection.write(self._with_message_ids(Batch()))
            except StoreError as error:
                log.warning("Could not store message ids: %s", error)
            await connection.close()

    def _forget(self) -> None:
        """Drop whatever was read from the file, which no longer agrees with it."""
        raise NotImplementedError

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
                self._forget()
                self.fault = None if isinstance(error, AlreadyDone) else error
                for each in lost:
                    self._finish(each, error)
            else:
                self.fault = self.failing_since = None
                self._finish(self._unwritten.pop(0), None)

    def _finish(self, batch: Batch, error: Exception | None) -> None:
        self._shelf.pace.unwritten -= batch.decisions
        batch.error = error
        batch.over.set()

    def _with_message_ids(self, batch: Batch) -> Batch:
        batch.add_message_ids(self.messages)
        self.messages.clear()
        return batch
