"""When this process was not running, so that nobody's deadline runs out meanwhile."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from innkeep_bot.clocks.outages import Outage, seconds_since, with_another
from innkeep_bot.store import StoreError, disk
from innkeep_bot.store.shards import Shards

PULSE_SECONDS = 10
"""After a crash, up to this much too much is counted as down."""

log = logging.getLogger(__name__)


class _Log(BaseModel):
    alive: int = 0
    outages: list[Outage] = []


class Uptime:
    """One small file for the process, so that an idle server's own file is never written."""

    def __init__(self, folder: Path, first_shard: int = 0) -> None:
        self._path = _path_of(folder, first_shard)
        self._log = _Log()
        self._writing = asyncio.Lock()

    async def start(self, now: int) -> int:
        """Returns when the process was last known to run, or 0."""
        try:
            saved = await asyncio.to_thread(disk.read_json, self._path, _Log)
            self._log = saved or _Log()
        except StoreError as error:
            log.warning("Cannot tell how long Innkeep was down, so no deadline moves: %s", error)
        if last_alive := self._log.alive:
            self.skip(last_alive, now)
        await self._note(now)
        return last_alive

    def skip(self, before: int, now: int) -> None:
        """The clock has gone from one time to another with nobody able to play."""
        self._log.outages = with_another(self._log.outages, before, now)

    async def pulse(self, now: int) -> None:
        if self._log.alive and abs(now - self._log.alive) >= PULSE_SECONDS:
            await self._note(now)

    async def stop(self, now: int) -> None:
        if self._log.alive:
            await self._note(now)

    def down_since(self, wall: int) -> int:
        return seconds_since(wall, self._log.outages)

    def up_between(self, wall: int, now: int) -> int:
        return now - wall - self.down_since(wall)

    async def _note(self, now: int) -> None:
        self._log.alive = now
        try:
            async with self._writing:
                await asyncio.to_thread(disk.write_json, self._path, self._log.model_copy())
        except StoreError as error:
            log.warning("Could not write %s", error)


def share_latest(layout: Mapping[Path, Shards]) -> None:
    """After a reshard, each process counts its outage from when the last old one stopped."""
    logs = [_Log()]
    for path in (path for folder in layout for path in folder.glob(_path_of(Path(), "*").name)):
        with suppress(StoreError):
            logs.append(disk.read_json(path, _Log) or _Log())
    latest = max(logs, key=lambda each: each.alive)
    for folder, shards in layout.items():
        for shard in shards.ids[:1]:
            disk.write_json(_path_of(folder, shard), latest)


def _path_of(folder: Path, first_shard: int | str) -> Path:
    return folder / f"uptime-{first_shard}.json"
