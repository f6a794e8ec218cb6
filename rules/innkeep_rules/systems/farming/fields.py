"""Each character's own plots in an area.

A plot is stored as it was last worked. What the nights since have done follows from the date and
the days of rain, so a night costs the same however many farmers there are.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Literal

from innkeep_rules.grid import Patch, Square, name_of
from innkeep_rules.kernel import Record, Turn, Value
from innkeep_rules.systems import areas, seasons
from innkeep_rules.systems.areas import Area
from innkeep_rules.systems.creatures import CreatureRemoved

from .schema import CROPS, LONGEST_GROWTH, Crop, system

Stage = Literal["tilled", "growing", "ripe", "dead"]


class Plot(Value):
    day: int
    """The one on which the rest was true."""
    stage: Stage = "tilled"
    crop: str = ""
    grown: int = 0
    """In days."""
    watered: bool = False


class Field(Record):
    plots: dict[str, Plot] = {}
    """By the names of their squares."""


class Holding(Record):
    """The areas in which a character has a field."""

    rooms: tuple[str, ...] = ()


class Rainfall(Record):
    rewinds = False

    days: tuple[int, ...] = ()
    """The latest on which it rained, which are enough to ripen anything."""


def plots_in(turn: Turn, me: str, area: Area) -> dict[Square, Plot]:
    """As they are today. Not those on ground that the map no longer has as soil."""
    plots, today = turn.get(Field, _key(me, area.room)).plots, seasons.today(turn).day
    rains = turn.get(Rainfall, seasons.CALENDAR).days if area.outdoor else ()
    crops = turn.catalogue[CROPS]
    now = {plot: _on(today, plot, crops.get(plot.crop), rains) for plot in set(plots.values())}
    return {at: now[plots[name]] for at in area.soil if (name := name_of(at)) in plots}


def set_plot(turn: Turn, me: str, area: Area, square: Square, plot: Plot) -> None:
    plots = turn.get(Field, key := _key(me, area.room)).plots
    turn.put(key, Field(plots=plots | {name_of(square): plot}))
    if area.room not in (rooms := turn.get(Holding, me).rooms):
        turn.put(me, Holding(rooms=(*rooms, area.room)))


@system.hears
def note_the_rain(turn: Turn, event: seasons.WeatherTurned) -> None:
    days, today = turn.get(Rainfall, seasons.CALENDAR).days, seasons.today(turn).day
    if seasons.is_wet(event.weather) and today not in days:
        turn.put(seasons.CALENDAR, Rainfall(days=(*days[-LONGEST_GROWTH:], today)))


@system.hears
def give_up_the_land(turn: Turn, event: CreatureRemoved) -> None:
    for room in turn.get(Holding, event.creature).rooms:
        turn.erase(_key(event.creature, room))


@system.plugs(areas.PATCHES, "farming")
def patches(turn: Turn, me: str, area: Area) -> Iterator[Patch]:
    for square, plot in plots_in(turn, me, area).items():
        yield Patch("watered" if plot.watered else "tilled", square)
        if plot.stage != "tilled":
            yield Patch(plot.stage, square)


def _on(today: int, plot: Plot, crop: Crop | None, rains: Sequence[int]) -> Plot:
    """Each night grows what was watered the day before, by hand or by rain."""
    watered = today in rains or (plot.watered and plot.day == today)
    if plot.stage == "tilled" or plot.day == today:
        return plot.but(day=today, watered=watered)
    if not (crop and seasons.seasons_between(plot.day + 1, today) <= set(crop.seasons)):
        return Plot(day=today, stage="dead", watered=watered)
    grown = plot.grown + (plot.watered or plot.day in rains)
    grown += bisect_left(rains, today) - bisect_left(rains, plot.day + 1)
    stage = "ripe" if grown >= crop.days else plot.stage
    return plot.but(day=today, stage=stage, grown=grown, watered=watered)


def _key(me: str, room: str) -> str:
    return f"field/{me}/{room}"
