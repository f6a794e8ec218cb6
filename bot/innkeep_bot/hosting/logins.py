"""Keeping under Discord's 1,000 gateway logins a day, past which it resets the bot's token.

The count is kept on the volume, so it holds however often the process is restarted, and by what.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, Field

from innkeep_bot.store import StoreError, disk

AT_ONCE = 200
"""Limit on the process: logins to Discord's gateway in a burst."""
A_DAY = 720
"""Limit on the process: logins that are earned back in a day.

For the whole bot. No 24 hours can see more than this and a burst together.
"""
LOOK_EVERY = 10
"""Seconds, while waiting. The wall clock may be set meanwhile."""

log = logging.getLogger(__name__)


class _Allowance(BaseModel):
    left: float = Field(ge=0)
    at: float


class Logins:
    """A bucket that refills. A process has the same share of it as it has of the shards."""

    def __init__(
        self, path: Path, shards: int, shard_count: int, clock: Callable[[], float] = time.time
    ) -> None:
        self.shards = shards
        self._path = path
        self._clock = clock
        self._most = max(shards, AT_ONCE * shards / shard_count)
        self._each_second = A_DAY / 86_400 * shards / shard_count
        self._allowance = _Allowance(left=0, at=clock())

    @property
    def left(self) -> float:
        return self._left_at(self._clock())

    async def load(self) -> None:
        """A count that cannot be read, or kept, may hide a crash loop, so it is taken as spent."""
        try:
            saved = await asyncio.to_thread(disk.read_json, self._path, _Allowance)
            self._allowance = saved or _Allowance(left=self._most, at=self._clock())
        except StoreError as error:
            log.warning("No login is taken to be left, since %s", error)
        if not await self._take(0):
            self._allowance.left = 0

    async def wait_for(self, logins: int) -> None:
        if (lacking := logins - self.left) > 0:
            log.warning(
                "Innkeep has logged in to Discord too often, and waits %d s to do so again",
                lacking / self._each_second,
            )
        while (lacking := logins - self.left) > 0:
            await self._take(0)
            await asyncio.sleep(min(LOOK_EVERY, lacking / self._each_second + 0.01))

    async def spend(self) -> None:
        """Call it before the login, so that a crash cannot leave one uncounted."""
        await self.wait_for(1)
        await self._take(1)

    def _left_at(self, now: float) -> float:
        earned = max(0, now - self._allowance.at) * self._each_second
        return min(self._most, self._allowance.left + earned)

    async def _take(self, logins: int) -> bool:
        """Whether the new count is on disk."""
        now = self._clock()
        self._allowance = _Allowance(left=max(0, self._left_at(now) - logins), at=now)
        try:
            await asyncio.to_thread(disk.write_json, self._path, self._allowance)
        except StoreError as error:
            log.warning("Could not write %s", error)
            return False
        return True
