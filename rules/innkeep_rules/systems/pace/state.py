from innkeep_rules.kernel import Record, System

system = System(__package__)


class Wait(Record):
    """A scene's wait for a turn to be taken. Undo leaves it, so a turn put back starts afresh."""

    noun = "deadline"
    rewinds = False

    turn: str = ""
    """Which turn the times are for."""
    remind: int | None = None
    deadline: int | None = None
    idle: int = 0
    """Turns that have run out since anyone did anything."""

    def due(self) -> int | None:
        return self.remind or self.deadline

    def stopped(self) -> "Wait":
        return Wait(idle=self.idle)
