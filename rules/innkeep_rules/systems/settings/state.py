from typing import Literal

from innkeep_rules.kernel import Record, System

from .quiet import QuietHours, TimeZone

system = System(__package__)

Pace = Literal["live", "post"]


class Options(Record):
    noun = "settings"
    server_wide = True

    pace: Pace = "live"
    """Set with /setup: whether a new fight is `live` or by `post`, under Pace."""
    sides: bool = False
    """Set with /setup: whether a new fight has side initiative, under Pace."""
    turn_time: int = 24 * 3600
    """Set with /setup turn_time: how long a turn by post may take, in seconds."""
    reaction_wait: int = 12 * 3600
    """Set with /setup reaction_wait: how long a reaction waits for an answer, in seconds."""
    quiet: QuietHours | None = None
    """Set with /setup quiet_hours: when play-by-post deadlines stand still."""
    zone: TimeZone | None = None
    off: tuple[str, ...] = ()
    """Set with /setup: the modules that are switched off, by their titles."""


class Tempo(Record):
    """The pace of a scene's fight."""

    noun = "pace"

    pace: Pace | None = None
    """None where there is no fight."""
    turn_time: int | None = None
    """With none, a turn waits for as long as it takes."""
