"""Game time: whole seconds that leave out pauses and never run backwards."""

from .access import SERVER
from .state import Record, State


class Clock(Record):
    noun = "clock"
    server_wide = True

    behind: int = 0
    """How far pauses have put game time behind the wall clock."""
    paused_at: int | None = None


def game_time(state: State, wall: int) -> int:
    clock = state.get(Clock, SERVER)
    if clock.paused_at is not None:
        return clock.paused_at
    return max(state.time, wall - clock.behind)
