"""Which servers keep their state in memory."""

import math
from collections.abc import Iterable

from innkeep_rules.kernel import State

from .server import Server

ROOM = 32_000
"""In records, over all servers. With what is worked out from it, one in play takes about 3 KiB."""
LARGE = 2_500
ROOM_FOR_THE_LARGE = 60_000
"""They are slow to read again and would push out hundreds, so they have room of their own."""
ENTRIES_TO_A_RECORD = 2
"""Uploaded content counts too."""
LOADS_TO_A_TRIM = 300


class Cache:
    def __init__(self, servers: Iterable[Server]) -> None:
        self.loads = 0
        """Keys that were read since the last trim."""
        self._servers = servers

    def make_room(self, latest: Server) -> None:
        """One that is busy stays, whatever it weighs."""
        if self.loads < LOADS_TO_A_TRIM:
            return
        self.loads, rooms = 0, {False: ROOM, True: ROOM_FOR_THE_LARGE}
        records = {server: _records(server.state) for server in self._servers if server.state}

        def worth(server: Server) -> float:
            """Of two that are as warm the heavier goes, and reads again only what it still uses."""
            return (
                math.inf if server is latest else server.heat.rank - math.log2(records[server]) / 2
            )

        for server in sorted(records, key=worth, reverse=True):
            weight = records[server] + server.own_entries // ENTRIES_TO_A_RECORD
            is_large = weight > LARGE
            if weight > rooms[is_large] and server.is_idle:
                server.unload()
            else:
                rooms[is_large] -= weight


def _records(state: State) -> int:
    """A key counts even if nothing is stored under it."""
    return len(state.rows) + sum(map(len, state.rows.values()))
