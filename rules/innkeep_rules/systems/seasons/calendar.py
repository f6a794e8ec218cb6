"""The date and the hour. They are worked out from who was present when, so no tick is written."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Self

from innkeep_rules.kernel import Record, Socket, Turn, Value

from .schema import DAYS_IN_A_SEASON, SEASONS, Season, Weather

CALENDAR = "calendar"
"""The key of the records that go with the one calendar."""
DAWN, MINUTES_IN_A_TICK, TICKS_IN_A_DAY = 6 * 60, 10, 120

CLIMATES = Socket[str, Callable[[Turn, Weather], Weather]]()
"""Each says what the world's weather is like in the scene."""

_PARTS_IN_A_TICK = 3_600_000
"""Time is counted in whole parts, so that many small steps add up to exactly one large one."""
_PARTS_IN_A_DAY = _PARTS_IN_A_TICK * TICKS_IN_A_DAY


class Presence(NamedTuple):
    until: int
    speed: float = 1
    """Of time, where the character is."""
    asleep: bool = False


class Calendar(Record):
    rewinds = False

    day: int = 0
    parts: int = 0
    """How much of the day had gone by at `at`."""
    at: int = 0
    present: tuple[Presence, ...] = ()
    """For each speed, the last of the sleepers to go idle, and the last of the others."""
    festival: str = ""
    frozen_until: int = 0
    slept_at: int | None = None
    seed: int | None = None
    weather: Weather = "clear"
    tick_seconds: int = 30
    """Set with /gm world calendar tick_seconds: the real time that ten minutes take, in seconds."""
    sleep_every: int = 3600
    """Set with /gm world calendar sleep_minutes: the least time between sleeps, in seconds."""

    def due(self) -> int | None:
        return min(filter(None, (self._end_of_day(), self.bedtime())), default=None)

    def advanced(self, now: int) -> Self:
        gone = sum(pace * max(0, min(end, now) - start) for start, end, pace in self._stretches())
        present = tuple(each for each in self.present if each.until > now)
        return self.but(parts=self.parts + gone, at=now, present=present)

    def bedtime(self) -> int | None:
        """When all who are still present will be asleep."""
        awake = (each.until for each in self.present if not each.asleep)
        time = max(self.at, self.frozen_until, *awake)
        return time if any(each.until > time for each in self.present) else None

    def _end_of_day(self) -> int | None:
        left = _PARTS_IN_A_DAY - self.parts
        for start, end, pace in self._stretches():
            if pace and left <= pace * (end - start):
                return start + (left + pace - 1) // pace
            left -= pace * (end - start)
        return None

    def _stretches(self) -> Iterator[tuple[int, int, int]]:
        """The start, end and parts a second of each time in which it runs. The slowest leads."""
        start = max(self.at, self.frozen_until)
        latest = {each.speed: each.until for each in sorted(self.present)}
        for speed, end in sorted(latest.items()):
            if end > start:
                yield start, end, round(_PARTS_IN_A_TICK * speed / self.tick_seconds)
                start = end


class Today(Value):
    day: int
    """Counted from 0, through all the years."""
    year: int
    season: Season
    date: int
    minute: int
    """From midnight."""
    weather: Weather
    festival: str


def calendar_now(turn: Turn) -> Calendar:
    return turn.get(Calendar, CALENDAR).advanced(turn.now)


def season_of(day: int) -> Season:
    return SEASONS[day // DAYS_IN_A_SEASON % len(SEASONS)]


def seasons_between(first: int, last: int) -> set[Season]:
    days = range(first, last, DAYS_IN_A_SEASON)[: len(SEASONS)]
    return set(map(season_of, (*days, last)))


def date_of(day: int) -> int:
    return day % DAYS_IN_A_SEASON + 1


def today(turn: Turn) -> Today:
    """With the weather as it is in the scene."""
    calendar = calendar_now(turn)
    weather = calendar.weather
    for climate in turn.registry[CLIMATES].values():
        weather = climate(turn, weather)
    return Today(
        day=calendar.day,
        year=calendar.day // (DAYS_IN_A_SEASON * len(SEASONS)) + 1,
        season=season_of(calendar.day),
        date=date_of(calendar.day),
        minute=(DAWN + calendar.parts // _PARTS_IN_A_TICK * MINUTES_IN_A_TICK) % (24 * 60),
        weather=weather,
        festival=calendar.festival if turn.now < calendar.frozen_until else "",
    )
