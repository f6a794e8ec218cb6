"""Which servers keep their state in memory."""

from collections.abc import Iterable

from .heat import BY_HEAT
from .server import Server

ROOM = 25_000
"""In records, over all servers. With what is worked out from it, one in play takes about 6 KiB."""
LARGE = 2_500
ROOM_FOR_THE_LARGE = 60_000
"""They are slow to read again and would push out hundreds, so they have room of their own."""
ENTRIES_TO_A_RECORD = 2
"""Uploaded content counts too."""
LOADS_TO_A_TRIM = 100


class Cache:
    def __init__(self, servers: Iterable[Server]) -> None:
        self.loads = 0
        """Keys that were read since the last trim."""
        self._servers = servers

    def make_room(self, latest: Server) -> None:
        """The coldest go first. One that is busy stays, whatever it weighs."""
        if self.loads < LOADS_TO_A_TRIM:
            return
        self.loads, rooms = 0, {False: ROOM, True: ROOM_FOR_THE_LARGE}
        others = [server for server in self._servers if server.state and server is not latest]
        for server in latest, *sorted(others, key=BY_HEAT, reverse=True):
            weight = _weight(server)
            is_large = weight > LARGE
            if weight > rooms[is_large] and server.is_idle:
                server.state = None
            else:
                rooms[is_large] -= weight


def _weight(server: Server) -> int:
    """A key counts even if nothing is stored under it."""
    rows = server.state.rows if server.state else {}
    return len(rows) + sum(map(len, rows.values())) + server.own_entries // ENTRIES_TO_A_RECORD
