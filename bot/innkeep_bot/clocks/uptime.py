"""When this process was not running, so that nobody's deadline runs out meanwhile."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from innkeep_bot.store import StoreError, saves
from innkeep_bot.store.shards import Shards

PULSE_SECONDS = 10
"""After a crash, up to this much too much is counted as down."""
OUTAGES_KEPT = 50
"""Each server hears of one at the next start. More are kept for when that start fails too."""

log = logging.getLogger(__name__)


class _Log(BaseModel):
    alive: int = 0
    outages: list[tuple[int, int]] = []


class Uptime:
    """One small file for the process, so that an idle server's own file is never written."""

    def __init__(self, folder: Path, first_shard: int = 0) -> None:
        self._path = _path_of(folder, first_shard)
        self._log = _Log()
        self._writing = asyncio.Lock()

    async def start(self, now: int) -> None:
        try:
            self._log = _Log.model_validate_json(await asyncio.to_thread(self._path.read_bytes))
        except FileNotFoundError:
            pass
        except (OSError, ValidationError) as error:
            log.warning("Cannot tell how long Innkeep was down, so no deadline moves: %s", error)
        if self._log.alive:
            self.skip(self._log.alive, now)
        await self._note(now)

    def skip(self, before: int, now: int) -> None:
        """The clock has gone from one time to another with nobody able to play."""
        outages = [*self._log.outages, (before, now)]
        # If it went back, what it had dated later than now never happened.
        past = [(start, min(end, now)) for start, end in outages if start < now]
        self._log.outages = past[-OUTAGES_KEPT:]

    async def pulse(self, now: int) -> None:
        if self._log.alive and abs(now - self._log.alive) >= PULSE_SECONDS:
            await self._note(now)

    async def stop(self, now: int) -> None:
        if self._log.alive:
            await self._note(now)

    def down_since(self, wall: int) -> int:
        return sum(max(0, end - max(start, wall)) for start, end in self._log.outages)

    def up_between(self, wall: int, now: int) -> int:
        return now - wall - self.down_since(wall)

    async def _note(self, now: int) -> None:
        self._log.alive = now
        try:
            async with self._writing:
                await asyncio.to_thread(self._write, self._log.model_dump_json())
        except OSError as error:
            log.warning("Could not write %s: %s", self._path.name, error)

    def _write(self, text: str) -> None:
        draft = self._path.with_suffix(".tmp")
        draft.write_text(text, encoding="utf-8")
        draft.replace(self._path)


def share_latest(layout: Mapping[Path, Shards]) -> None:
    """After a reshard, each process counts its outage from when the last old one stopped."""
    logs = [_Log()]
    for path in (path for folder in layout for path in folder.glob(_path_of(Path(), "*").name)):
        with suppress(StoreError):
            logs.append(saves.read_note(path, _Log) or _Log())
    latest = max(logs, key=lambda each: each.alive)
    for folder, shards in layout.items():
        for shard in shards.ids[:1]:
            saves.write_note(_path_of(folder, shard), latest)


def _path_of(folder: Path, first_shard: int | str) -> Path:
    return folder / f"uptime-{first_shard}.json"
