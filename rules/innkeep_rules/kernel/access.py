"""Who is asking, and who is looking."""

from .state import Record
from .values import Bundle

SERVER = "server"
"""The key of the records that a server has one of."""


class Caller(Bundle):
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


class Viewer(Bundle):
    user: int
    gm: bool = False


EVERYONE = Viewer(user=0)
"""The viewer of anything that is posted in a channel."""
