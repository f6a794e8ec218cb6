"""A fire in each channel that burns down in real time."""

from innkeep_rules.kernel import Event, Intent, Record, Refused, System, Turn

system = System(__package__)

SECONDS_PER_LOG = 600
MOST_LOGS = 3


class Hearth(Record):
    noun = "hearth"

    out_at: int | None = None

    def due(self) -> int | None:
        return self.out_at


class AddLog(Intent):
    pass


class LogAdded(Event):
    burns_for: int


class FireDied(Event):
    pass


@system.handles
def add_log(turn: Turn, _intent: AddLog) -> None:
    out_at = (turn.get(Hearth, turn.scene).out_at or turn.now) + SECONDS_PER_LOG
    if out_at - turn.now > MOST_LOGS * SECONDS_PER_LOG:
        raise Refused("The hearth is full.")
    turn.put(turn.scene, Hearth(out_at=out_at))
    turn.emit(LogAdded(burns_for=out_at - turn.now))


@system.when_due(Hearth)
def burn_out(turn: Turn, scene: str) -> None:
    turn.enter(scene)
    turn.put(scene, Hearth.blank)
    turn.emit(FireDied())
