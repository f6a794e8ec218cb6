"""/world, and what a GM sets."""

from pydantic import Field

from innkeep_rules.kernel import GM_DESK, READ, Event, ForGms, Intent, Refused, Turn
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import Player, player_key
from innkeep_rules.vocabulary import read_seconds

from . import weather
from .calendar import CALENDAR, Today, calendar_now, today
from .schema import Weather, system

_DAY = 86_400


class ShowCalendar(Intent):
    policy = READ


class SetCalendar(Intent):
    policy = GM_DESK

    tick_seconds: int | None = Field(default=None, ge=1, le=3600)
    sleep_minutes: int | None = Field(default=None, ge=0, le=10_080)
    seed: int | None = None
    weather: Weather | None = None
    festival: str = Field(default="", max_length=60)
    lasts: str = ""
    """How long the festival freezes the calendar."""


class CalendarShown(Event):
    journalled = False

    today: Today
    running: bool
    frozen_for: int


class CalendarSet(ForGms):
    journalled = False

    tick_seconds: int
    sleep_every: int
    seed: int | None


@system.handles
def show_calendar(turn: Turn, _intent: ShowCalendar) -> None:
    """With the weather where the caller's character is."""
    me = turn.get(Player, player_key(turn.caller.user)).active
    if me and scenes.in_world(turn, me):
        turn.enter(turn.get(scenes.Seat, me).scene)
    _show(turn)


@system.handles
def set_calendar(turn: Turn, intent: SetCalendar) -> None:
    changes = intent.model_dump(include={"tick_seconds", "seed"}, exclude_none=True)
    if intent.sleep_minutes is not None:
        changes["sleep_every"] = 60 * intent.sleep_minutes
    if intent.festival or intent.lasts:
        if (seconds := read_seconds(intent.lasts or "15m")) > _DAY:
            raise Refused("A festival lasts 24h at the most. Give a shorter time.")
        changes |= {
            "festival": intent.festival or "the festival",
            "frozen_until": turn.now + seconds,
        }
    turn.put(CALENDAR, calendar := calendar_now(turn).but(**changes))
    if intent.weather:
        weather.bring(turn, intent.weather)
    _show(turn)
    turn.emit(
        CalendarSet(
            tick_seconds=calendar.tick_seconds, sleep_every=calendar.sleep_every, seed=calendar.seed
        )
    )


def _show(turn: Turn) -> None:
    calendar = calendar_now(turn)
    frozen_for = max(0, calendar.frozen_until - turn.now)
    running = bool(calendar.present)
    turn.emit(CalendarShown(today=today(turn), running=running, frozen_for=frozen_for))
