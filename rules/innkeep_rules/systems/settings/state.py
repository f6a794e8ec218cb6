from typing import Literal

from innkeep_rules.kernel import Record, System

from .quiet import QuietHours, TimeZone

system = System(__package__)

Pace = Literal["live", "post"]


class Options(Record):
    noun = "settings"
    server_wide = True

    pace: Pace = "live"
    sides: bool = False
    """These two are what a new fight starts with."""
    turn_time: int = 24 * 3600
    """For play by post."""
    reaction_wait: int = 12 * 3600
    quiet: QuietHours | None = None
    zone: TimeZone | None = None
    off: tuple[str, ...] = ()
    """The titles of modules."""


class Tempo(Record):
    """The pace of a scene's fight."""

    noun = "pace"

    pace: Pace | None = None
    """None where there is no fight."""
    turn_time: int | None = None
    """With none, a turn waits for as long as it takes."""
