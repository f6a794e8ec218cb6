"""The calendar, its nights and its weather."""

from .almanac import CalendarSet, CalendarShown, SetCalendar, ShowCalendar
from .calendar import CALENDAR, Today, today
from .nights import SPEEDS, Dawned, LayDown, NightPassed, Resting, lie_down
from .schema import SEASONS, Season, Weather, system
from .stamina import FULL_ENERGY, energy, exert
from .weather import FORECASTS, WeatherTurned, drawn, is_wet

__all__ = [
    "CALENDAR",
    "FORECASTS",
    "FULL_ENERGY",
    "SEASONS",
    "SPEEDS",
    "CalendarSet",
    "CalendarShown",
    "Dawned",
    "LayDown",
    "NightPassed",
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
    "system",
    "today",
]
