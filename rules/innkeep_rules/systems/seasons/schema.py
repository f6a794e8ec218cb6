"""Seasons and festivals, as content."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from innkeep_rules.kernel import Domain, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.vocabulary import Entry, Some

system = System(__package__, module="World", serves=is_dnd)

Season = Literal["spring", "summer", "autumn", "winter"]
Weather = Literal["clear", "cloudy", "rain", "storm", "snow"]

SEASONS: tuple[Season, ...] = get_args(Season)
DAYS_IN_A_SEASON = 28


class Outlook(Entry):
    """The weather that some seasons bring. Of two for one season, the later counts."""

    seasons: Some[Season] = Field(min_length=1)
    """The seasons that it is for."""
    odds: dict[Weather, Annotated[int, Field(ge=1, le=1000)]] = Field(min_length=1)
    """The weight of each kind of weather against the others."""


class Festival(Entry):
    """A day whose dawn lasts."""

    season: Season
    """Its season."""
    date: int = Field(ge=1, le=DAYS_IN_A_SEASON)
    """Its day of that season."""
    minutes: int = Field(default=15, ge=1, le=1440)
    """How long the calendar stands still from that dawn, in real time."""


OUTLOOKS: Domain[Outlook] = system.reads(Domain("weather", Outlook))
FESTIVALS: Domain[Festival] = system.reads(Domain("festivals", Festival))
