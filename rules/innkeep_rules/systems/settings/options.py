from innkeep_rules.kernel import (
    GM_DESK,
    SERVER,
    Clock,
    Event,
    Intent,
    Record,
    Staff,
    System,
    Turn,
)
from innkeep_rules.vocabulary import read_seconds

system = System(__package__)


class Options(Record):
    noun = "settings"

    reaction_wait: int = 12 * 3600


class Configure(Intent):
    """Change what is given, and show the settings. An id of 0 clears its setting."""

    policy = GM_DESK

    gm_role: int | None = None
    log_channel: int | None = None
    reaction_wait: str | None = None


class Pause(Intent):
    """Stop every clock, or start them again."""

    policy = GM_DESK


class Configured(Event):
    journalled = False

    staff: Staff
    options: Options
    ruleset: str


class Paused(Event):
    paused: bool


@system.handles
def configure(turn: Turn, intent: Configure) -> None:
    for field, value in (("gm_role", intent.gm_role), ("log_channel", intent.log_channel)):
        if value is not None:
            turn.put(SERVER, turn.get(Staff, SERVER).but(**{field: value or None}))
    if intent.reaction_wait is not None:
        turn.put(
            SERVER, turn.get(Options, SERVER).but(reaction_wait=read_seconds(intent.reaction_wait))
        )
    staff, options = turn.get(Staff, SERVER), turn.get(Options, SERVER)
    turn.emit(Configured(staff=staff, options=options, ruleset=turn.catalogue.ruleset.title))


@system.handles
def pause(turn: Turn, _intent: Pause) -> None:
    clock = turn.get(Clock, SERVER)
    pausing = clock.paused_at is None
    turn.put(
        SERVER, clock.but(paused_at=turn.now) if pausing else Clock(behind=turn.wall - turn.now)
    )
    turn.emit(Paused(paused=pausing))
