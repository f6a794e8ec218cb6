"""/setup and /gm pause."""

from innkeep_rules.kernel import GM_DESK, SERVER, Clock, Event, Intent, Refused, Staff, Turn

from .deadlines import read_wait
from .quiet import TimeZone, read_hours
from .state import Options, Pace, system

SHORTEST_REACTION = 5


class Configure(Intent):
    """Change what is given, and show the settings. An id of 0 clears its setting."""

    policy = GM_DESK

    gm_role: int | None = None
    log_channel: int | None = None
    pace: Pace | None = None
    sides: bool | None = None
    turn_time: str | None = None
    reaction_wait: str | None = None
    quiet_hours: str | None = None
    zone: TimeZone | None = None
    modules: tuple[str, ...] | None = None
    """All those that are to be on."""


class Pause(Intent):
    """Stop every clock, or start them again."""

    policy = GM_DESK


class Configured(Event):
    journalled = False

    staff: Staff
    options: Options
    ruleset: str
    modules: tuple[str, ...]


class Paused(Event):
    paused: bool


@system.handles
def configure(turn: Turn, intent: Configure) -> None:
    for field, value in (("gm_role", intent.gm_role), ("log_channel", intent.log_channel)):
        if value is not None:
            turn.put(SERVER, turn.get(Staff, SERVER).but(**{field: value or None}))
    modules, options = turn.registry.switches, turn.get(Options, SERVER)
    options = options.but(**_changes(intent))
    if intent.modules is not None:  # Another ruleset's modules stay as they were.
        off = {*options.off, *modules}.difference(intent.modules)
        options = options.but(off=tuple(sorted(off)))
    if options.quiet and not options.zone:
        raise Refused("Quiet hours need a time_zone too, such as Europe/London.")
    turn.put(SERVER, options)
    staff, ruleset = turn.get(Staff, SERVER), turn.catalogue.ruleset.id
    turn.emit(Configured(staff=staff, options=options, ruleset=ruleset, modules=tuple(modules)))


def _changes(intent: Configure) -> dict[str, object]:
    given = {
        "pace": intent.pace,
        "sides": intent.sides,
        "zone": intent.zone,
        "turn_time": intent.turn_time and read_wait(intent.turn_time),
        "reaction_wait": intent.reaction_wait
        and read_wait(intent.reaction_wait, SHORTEST_REACTION),
    }
    changes: dict[str, object] = {key: value for key, value in given.items() if value is not None}
    if intent.quiet_hours is not None:
        changes["quiet"] = read_hours(intent.quiet_hours)
    return changes


@system.handles
def pause(turn: Turn, _intent: Pause) -> None:
    clock = turn.get(Clock, SERVER)
    pausing = clock.paused_at is None
    turn.put(
        SERVER, clock.but(paused_at=turn.now) if pausing else Clock(behind=turn.wall - turn.now)
    )
    turn.emit(Paused(paused=pausing))
