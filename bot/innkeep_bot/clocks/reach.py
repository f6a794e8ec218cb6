"""When a shard was cut off from Discord, so that nobody's deadline runs out meanwhile."""

import math
from collections import deque
from collections.abc import Callable

from innkeep_bot.store import Servers

BLIP = 5
"""Seconds. Discord asks every connection to start afresh now and then, and that is no outage."""
OUTAGES_KEPT = 50


class Reach:
    """It is all in memory, since each server stores what it is owed as soon as an outage ends."""

    def __init__(self, servers: Servers, clock: Callable[[], float]) -> None:
        self._shard_count = 1
        self._servers = servers
        self._clock = clock
        self._lost: dict[int, int] = {}
        """Since when, by shard."""
        self._over: dict[int, deque[tuple[int, int]]] = {}

    @property
    def is_whole(self) -> bool:
        return not self._lost

    def is_lost(self, server_id: int) -> bool:
        return self._shard_of(server_id) in self._lost

    def lose(self, shard: int, of: int) -> None:
        self._shard_count = of
        self._lost.setdefault(shard, int(self._clock()))

    def regain(self, shard: int, of: int) -> None:
        self._shard_count, now = of, int(self._clock())
        if now - (since := self._lost.pop(shard, now)) < BLIP:
            return
        self._over.setdefault(shard, deque(maxlen=OUTAGES_KEPT)).append((since, now))
        for server in self._servers.known.values():
            if server.wake_at < math.inf and self._shard_of(server.id) == shard:
                server.wake_at = 0

    def lost_since(self, server_id: int, wall: int) -> int:
        """In seconds, with the outage that is going on."""
        shard, now = self._shard_of(server_id), int(self._clock())
        outages = [*self._over.get(shard, ()), (self._lost.get(shard, now), now)]
        return sum(max(0, min(end, now) - max(start, wall)) for start, end in outages)

    def _shard_of(self, server_id: int) -> int:
        return (server_id >> 22) % self._shard_count
