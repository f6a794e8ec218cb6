"""Who keeps the calendar going, and the night that ends each day."""

import math
from collections.abc import Callable, Iterable

from innkeep_rules.kernel import Event, Refused, Socket, Turn
from innkeep_rules.systems import scenes, world
from innkeep_rules.systems.creatures import Creature

from . import weather
from .calendar import CALENDAR, Calendar, Presence, Today, calendar_now, date_of, season_of, today
from .schema import FESTIVALS, system

SPEEDS = Socket[str, Callable[[Turn], float]]()
"""Each scales the speed of the calendar for those in the scene."""


class Resting(world.Exploring):
    """A tap that leaves a sleeper asleep."""


class Dawned(world.Aside):
    today: Today


class LayDown(Event):
    journalled = False

    creature: Creature
    awake: int
    """How many others the night waits for."""


def lie_down(turn: Turn, me: str) -> None:
    """The night comes once everyone who is present has done the same."""
    calendar = calendar_now(turn)
    if turn.now < calendar.frozen_until:
        raise Refused(f"Nobody can sleep until {calendar.festival} is over. /world says when.")
    wait = 0 if calendar.slept_at is None else calendar.slept_at + calendar.sleep_every - turn.now
    if wait > 0:
        raise Refused(f"It is too soon to sleep again. Try in {math.ceil(wait / 60)} min.")
    calendar = _note(turn, me, asleep=True)
    awake = sum(not each.asleep for each in calendar.present.values())
    turn.emit(LayDown(creature=turn.get(Creature, me), awake=awake))
    if not awake:
        pass_the_night(turn, CALENDAR)


@system.hears
def keep_time(turn: Turn, event: world.Tapped) -> None:
    """Looking about wakes nobody."""
    was, intent = calendar_now(turn).present.get(event.character), turn.intent
    still = isinstance(intent, Resting) or (isinstance(intent, world.Explore) and not intent.to)
    _note(turn, event.character, asleep=bool(was and was.asleep and still))


@system.hears
def stop_waiting(turn: Turn, event: scenes.Unseated) -> None:
    """The night waits for nobody who has left. One who has only changed rooms is noted again."""
    if scenes.room_of(event.scene) and event.creature in (calendar := calendar_now(turn)).present:
        others = {key: each for key, each in calendar.present.items() if key != event.creature}
        turn.put(CALENDAR, calendar.but(present=others))


@system.hears
def follow(turn: Turn, event: world.Arrived) -> None:
    """A defeat or a GM can move a character with no tap."""
    if turn.now < world.present_until(turn, event.character):
        _note(turn, event.character, asleep=False)


@system.when_due(Calendar)
def pass_the_night(turn: Turn, _key: str) -> None:
    evening = calendar_now(turn)
    morning = evening.but(
        day=evening.day + 1,
        parts=0,
        present={key: each._replace(asleep=False) for key, each in evening.present.items()},
        slept_at=turn.now if evening.bedtime() == turn.now else evening.slept_at,
    )
    for each in turn.catalogue[FESTIVALS].values():
        if (each.season, each.date) == (season_of(morning.day), date_of(morning.day)):
            name = each.name or "the festival"
            morning = morning.but(festival=name, frozen_until=turn.now + 60 * each.minutes)
    turn.put(CALENDAR, morning)
    weather.bring(turn, weather.forecast(turn, morning.day))
    _tell_of_dawn(turn, morning.present)


def _note(turn: Turn, me: str, *, asleep: bool) -> Calendar:
    calendar = calendar_now(turn)
    speed = math.prod(scale(turn) for scale in turn.registry[SPEEDS].values())
    present = calendar.present | {me: Presence(world.present_until(turn, me), speed, asleep)}
    seed = turn.wall if calendar.seed is None else calendar.seed
    turn.put(CALENDAR, calendar := calendar.but(present=present, seed=seed))
    return calendar


def _tell_of_dawn(turn: Turn, characters: Iterable[str]) -> None:
    began_in = turn.scene
    for each in characters:
        if scenes.in_world(turn, each):
            turn.enter(turn.get(scenes.Seat, each).scene)
            turn.emit(Dawned(creature=turn.get(Creature, each), today=today(turn)))
    turn.enter(began_in)
