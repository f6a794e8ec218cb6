from typing import Literal

from innkeep_rules.kernel import GM_DESK, Event, Intent, Record, Refused, System, Turn

system = System(__package__)

FORGOTTEN = "forgotten"

Deed = Literal["backup", "export", "erasure"]


class Restored(Record):
    """Under the server's key."""

    rewinds = False
    server_wide = True

    after: int = 0
    """A Discord id from that moment. A message with a lower one shows another game."""

    def refuse_older(self, message: int) -> None:
        if 0 < message < self.after:
            raise Refused("That card is from before this server was restored. Use /play.")


class Forgotten(Record):
    """The erasures that this save has been through."""

    rewinds = False
    server_wide = True

    marks: dict[str, int] = {}
    """When each member was last erased, by a hash of their id."""


class NoteDeed(Intent):
    """It puts in the journal what was done to the save from outside the rules."""

    policy = GM_DESK

    deed: Deed


class DeedDone(Event):
    deed: Deed


@system.handles
def note_deed(turn: Turn, intent: NoteDeed) -> None:
    turn.emit(DeedDone(deed=intent.deed))
