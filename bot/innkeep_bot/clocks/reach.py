"""When a shard was cut off from Discord, so that nobody's deadline runs out meanwhile."""

import math
from collections.abc import Callable

from innkeep_bot.clocks.outages import Outage, seconds_since, with_another
from innkeep_bot.store import Servers
from innkeep_bot.store.shards import shard_of

BLIP = 5
"""Seconds. Discord asks every connection to start afresh now and then, and that is no outage."""


class Reach:
    """It is all in memory, since each server stores what it is owed as soon as an outage ends."""

    def __init__(self, servers: Servers, clock: Callable[[], float]) -> None:
        self._shard_count = 1
        self._servers = servers
        self._clock = clock
        self._lost: dict[int, int] = {}
        """Since when, by shard."""
        self._over: dict[int, list[Outage]] = {}

    @property
    def is_whole(self) -> bool:
        return not self._lost

    def is_lost(self, server_id: int) -> bool:
        return shard_of(server_id, self._shard_count) in self._lost

    def lose(self, shard: int, of: int) -> None:
        self._shard_count = of
        self._lost.setdefault(shard, int(self._clock()))

    def regain(self, shard: int, of: int) -> None:
        self._shard_count, now = of, int(self._clock())
        if now - (since := self._lost.pop(shard, now)) < BLIP:
            return
        self._over[shard] = with_another(self._over.get(shard, ()), since, now)
        for server in self._servers.known.values():
            if server.wake_at < math.inf and shard_of(server.id, of) == shard:
                server.wake_at = 0

    def lost_since(self, server_id: int, wall: int) -> int:
        """In seconds, with the outage that is going on."""
        shard, now = shard_of(server_id, self._shard_count), int(self._clock())
        outages = with_another(self._over.get(shard, ()), self._lost.get(shard, now), now)
        return seconds_since(wall, outages)
