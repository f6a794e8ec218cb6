"""Each day's weather, which follows from the saved seed unless something overrides it."""

from collections.abc import Callable, Mapping
from hashlib import blake2b
from typing import TypeVar

from innkeep_rules.dice import Dice
from innkeep_rules.kernel import Signal, Socket, Turn

from .calendar import CALENDAR, Calendar, season_of
from .schema import OUTLOOKS, Weather

T = TypeVar("T")

FORECASTS = Socket[str, Callable[[Turn, int], Weather | None]]()
"""The weather that a system wants on a day, if it cares. The highest such system has its way."""


class WeatherTurned(Signal):
    """At dawn, once the date has changed, or at a GM's word."""

    weather: Weather


def is_wet(weather: Weather) -> bool:
    return weather in ("rain", "storm")


def forecast(turn: Turn, day: int) -> Weather:
    for override in reversed(list(turn.registry[FORECASTS].values())):
        if weather := override(turn, day):
            return weather
    outlooks = [e for e in turn.catalogue[OUTLOOKS].values() if season_of(day) in e.seasons]
    digest = blake2b(f"{turn.get(Calendar, CALENDAR).seed}/{day}".encode(), digest_size=8).digest()
    odds: Mapping[Weather, int] = outlooks[-1].odds if outlooks else {"clear": 1}
    return drawn(odds, lambda sides: int.from_bytes(digest) % sides + 1)


def drawn(odds: Mapping[T, int], dice: Dice) -> T:
    """One of them, each as likely as its share of the odds."""
    face = dice(sum(odds.values()))
    return next(each for each, share in odds.items() if (face := face - share) <= 0)


def bring(turn: Turn, weather: Weather) -> None:
    turn.put(CALENDAR, turn.get(Calendar, CALENDAR).but(weather=weather))
    turn.notify(WeatherTurned(weather))
