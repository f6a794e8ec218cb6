"""The calendar, its nights and its weather."""

from .almanac import CalendarSet, CalendarShown, SetCalendar, ShowCalendar
from .calendar import CALENDAR, CLIMATES, Today, seasons_between, today
from .company import SPEEDS, Resting
from .nights import Dawned, LayDown, lie_down
from .schema import SEASONS, Season, Weather, system
from .stamina import FULL_ENERGY, energy, exert
from .weather import FORECASTS, WeatherTurned, drawn, is_wet

__all__ = [
    "CALENDAR",
    "CLIMATES",
    "FORECASTS",
    "FULL_ENERGY",
    "SEASONS",
    "SPEEDS",
    "CalendarSet",
    "CalendarShown",
    "Dawned",
    "LayDown",
    "Resting",
    "Season",
    "SetCalendar",
    "ShowCalendar",
    "Today",
    "Weather",
    "WeatherTurned",
    "drawn",
    "energy",
    "exert",
    "is_wet",
    "lie_down",
    "seasons_between",
    "system",
    "today",
]
