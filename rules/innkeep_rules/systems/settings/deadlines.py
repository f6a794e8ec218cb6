"""How long people are waited for. Only time in which they could have answered counts."""

from collections.abc import Callable

from innkeep_rules.kernel import READ, SERVER, Clock, Intent, Refused, Socket, Turn
from innkeep_rules.vocabulary import read_seconds

from .quiet import DAY
from .state import Options, Tempo, system

SHORTEST_TURN = 30
"""Limit on fights: the shortest deadline for a turn, in seconds."""
LONGEST_WAIT = 30 * DAY
"""Limit on fights: the longest deadline for a turn or a reaction, in seconds."""

DEADLINES = Socket[type, Callable[[Turn, str, int], None]]()
"""For each timer that waits for people: what gives a scene's so many more seconds."""


class Stretch(Intent):
    """The bot was down for so long."""

    policy = READ

    seconds: int
    deadlines: tuple[tuple[str, str], ...]
    """Key and kind."""


@system.handles
def stretch(turn: Turn, intent: Stretch) -> None:
    turn.attended = False
    for scene, kind in intent.deadlines:
        turn.registry[DEADLINES][turn.registry.records[kind]](turn, scene, intent.seconds)


def later(turn: Turn, scene: str, time: int, seconds: int) -> int:
    """The game time so long after another. In play by post, quiet hours do not count."""
    options = turn.get(Options, SERVER)
    pace = turn.get(Tempo, scene).pace or options.pace
    if pace == "live" or not (options.quiet and options.zone):
        return time + seconds
    return time + options.quiet.after(options.zone, wall := on_the_wall(turn, time), seconds) - wall


def on_the_wall(turn: Turn, time: int) -> int:
    return turn.wall + time - turn.present


def reaction_deadline(turn: Turn) -> int:
    """A reaction never waits longer than a whole turn would."""
    wait = turn.get(Options, SERVER).reaction_wait
    seconds = min(wait, turn.get(Tempo, turn.scene).turn_time or wait)
    return later(turn, turn.scene, turn.now, seconds)


def read_wait(typed: str, shortest: int = SHORTEST_TURN) -> int:
    seconds = read_seconds(typed)
    if not shortest <= seconds <= LONGEST_WAIT:
        raise Refused(f"That wait must be between {shortest} s and {LONGEST_WAIT // DAY} days.")
    return seconds


class SetClock(Intent):
    """Game time goes on from where it stands, with the wall clock at `wall`."""

    policy = READ

    wall: int


@system.handles
def set_clock(turn: Turn, intent: SetClock) -> None:
    turn.attended = False
    turn.put(SERVER, turn.get(Clock, SERVER).but(behind=intent.wall - turn.present))
