"""Who keeps the calendar going. Most taps only put off the time at which it will stop."""

import math
from collections.abc import Callable, Iterable, Mapping

from innkeep_rules.kernel import Record, Socket, Turn
from innkeep_rules.systems import scenes, world

from .calendar import CALENDAR, Calendar, Presence, calendar_now
from .schema import system

SPEEDS = Socket[str, Callable[[Turn], float]]()
"""Each scales the speed of the calendar for those in the scene."""


class Company(Record):
    rewinds = False

    present: dict[str, Presence] = {}
    """Only a sleeper's `until` is kept up to date."""

    def links(self) -> Iterable[str]:
        return self.present


class Resting(world.Exploring):
    """A tap that leaves a sleeper asleep."""


def company(turn: Turn) -> Mapping[str, Presence]:
    return turn.get(Company, CALENDAR).present


def note(turn: Turn, me: str, *, asleep: bool) -> None:
    speed = math.prod(scale(turn) for scale in turn.registry[SPEEDS].values())
    was, now = company(turn).get(me), Presence(world.present_until(turn, me), speed, asleep)
    if was and was.speed == speed and not (was.asleep or asleep):
        _run_for(turn, (*turn.get(Calendar, CALENDAR).present, now))
    else:
        regroup(turn, {**company(turn), me: now})


def regroup(turn: Turn, members: Mapping[str, Presence]) -> None:
    """Those of them who are still present become the company."""
    present = {
        key: each._replace(until=until)
        for key, each in members.items()
        if (until := world.present_until(turn, key)) > turn.now
    }
    turn.put(CALENDAR, Company(present=present))
    _run_for(turn, present.values())


@system.hears
def keep_time(turn: Turn, event: world.Tapped) -> None:
    """Looking about wakes nobody."""
    was, intent = company(turn).get(event.character), turn.intent
    still = isinstance(intent, Resting) or (isinstance(intent, world.Explore) and not intent.to)
    note(turn, event.character, asleep=bool(was and was.asleep and was.until > turn.now and still))


@system.hears
def follow(turn: Turn, event: world.Arrived) -> None:
    """A defeat or a GM can move a character with no tap."""
    if turn.now < world.present_until(turn, event.character):
        note(turn, event.character, asleep=False)


@system.hears
def stop_waiting(turn: Turn, event: scenes.Unseated) -> None:
    """The night waits for nobody who has left the world."""
    changes_rooms = scenes.room_of(turn.scene) and turn.scene != event.scene
    if scenes.room_of(event.scene) and not changes_rooms and event.creature in company(turn):
        regroup(turn, {key: each for key, each in company(turn).items() if key != event.creature})


def _run_for(turn: Turn, presences: Iterable[Presence]) -> None:
    calendar = calendar_now(turn)
    latest = {(each.speed, each.asleep): each for each in sorted(presences)}
    seed = turn.wall if calendar.seed is None else calendar.seed
    turn.put(CALENDAR, calendar.but(present=tuple(latest.values()), seed=seed))
