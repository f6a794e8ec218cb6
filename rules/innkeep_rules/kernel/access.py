"""Who is asking, and who is looking."""

from typing import NamedTuple

from .state import Record

SERVER = "server"
"""The key of the records that a server has one of."""


class Caller(NamedTuple):
    """The member behind an intent, as Discord describes them at that moment."""

    user: int
    roles: frozenset[int] = frozenset()
    manages_server: bool = False


class Staff(Record):
    noun = "settings"
    server_wide = True

    gm_role: int | None = None
    log_channel: int | None = None

    def includes(self, caller: Caller) -> bool:
        return caller.manages_server or self.gm_role in caller.roles


class Viewer(NamedTuple):
    user: int
    gm: bool = False


EVERYONE = Viewer(user=0)
"""The viewer of anything that is posted in a channel."""
