"""The night that ends each day."""

import math

from innkeep_rules.kernel import Event, Refused, Turn
from innkeep_rules.systems import scenes, world
from innkeep_rules.systems.creatures import Creature

from . import weather
from .calendar import CALENDAR, Calendar, Today, calendar_now, date_of, season_of, today
from .company import company, note, regroup
from .schema import FESTIVALS, system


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
    note(turn, me, asleep=True)
    awake = sum(not each.asleep for each in company(turn).values())
    turn.emit(LayDown(creature=turn.get(Creature, me), awake=awake))
    if not awake:
        pass_the_night(turn, CALENDAR)


@system.when_due(Calendar)
def pass_the_night(turn: Turn, _key: str) -> None:
    evening = calendar_now(turn)
    morning = evening.but(
        day=evening.day + 1,
        parts=0,
        slept_at=turn.now if evening.bedtime() == turn.now else evening.slept_at,
    )
    for each in turn.catalogue[FESTIVALS].values():
        if (each.season, each.date) == (season_of(morning.day), date_of(morning.day)):
            name = each.name or "the festival"
            morning = morning.but(festival=name, frozen_until=turn.now + 60 * each.minutes)
    turn.put(CALENDAR, morning)
    regroup(turn, {key: each._replace(asleep=False) for key, each in company(turn).items()})
    weather.bring(turn, weather.forecast(turn, morning.day))
    _tell_of_dawn(turn)


def _tell_of_dawn(turn: Turn) -> None:
    began_in = turn.scene
    for each in company(turn):
        turn.enter(turn.get(scenes.Seat, each).scene)
        turn.emit(Dawned(creature=turn.get(Creature, each), today=today(turn)))
    turn.enter(began_in)
