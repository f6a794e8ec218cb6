"""/char rules: how a server's characters earn levels, and settle their Hit Points."""

from typing import Literal, get_args

from innkeep_rules.kernel import GM_DESK, READ, SERVER, Event, Intent, Record, Refused, Turn, choose

from .options import system
from .state import HitPoints

LevelsBy = Literal["milestone", "leave", "xp"]
HP_METHODS: tuple[HitPoints, ...] = get_args(HitPoints)


class Pace(Record):
    noun = "settings"

    levels_by: LevelsBy = "milestone"
    """Set with /char rules levels: what earns a level.

    By milestone the player says when, so that a server with no GM can play.
    """
    hp_methods: tuple[HitPoints, ...] = HP_METHODS
    """Set with /char rules hp: how players may settle Hit Points. The first is the usual one."""


class ShowPace(Intent):
    policy = READ


class SetPace(Intent):
    policy = GM_DESK

    levels_by: LevelsBy | None = None
    hp_methods: tuple[str, ...] = ()


class PaceShown(Event):
    journalled = False

    pace: Pace


class PaceSet(Event):
    pace: Pace


@system.handles
def show_pace(turn: Turn, _intent: ShowPace) -> None:
    turn.emit(PaceShown(pace=turn.get(Pace, SERVER)))


@system.handles
def set_pace(turn: Turn, intent: SetPace) -> None:
    old, known = turn.get(Pace, SERVER), {str(method): method for method in HP_METHODS}
    methods = dict.fromkeys(choose(each, known, "Hit Point method") for each in intent.hp_methods)
    pace = Pace(
        levels_by=intent.levels_by or old.levels_by, hp_methods=tuple(methods) or old.hp_methods
    )
    turn.put(SERVER, pace)
    turn.emit(PaceSet(pace=pace))


def usual_method(turn: Turn, earlier: HitPoints | None) -> HitPoints:
    allowed = turn.get(Pace, SERVER).hp_methods
    return earlier if earlier in allowed else allowed[0]


def check_method(turn: Turn, method: HitPoints) -> None:
    if method not in (allowed := turn.get(Pace, SERVER).hp_methods):
        raise Refused(f"On this server, hp for /char levelup is {' or '.join(allowed)}.")
