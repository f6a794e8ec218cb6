"""An area's tilled plots, which everyone shares, and what a night and the rain do to them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from innkeep_rules.grid import Patch, Square, name_of
from innkeep_rules.kernel import Model, Record, Turn
from innkeep_rules.systems import areas, seasons
from innkeep_rules.systems.areas import AREAS, Area

from .schema import CROPS, system

FARMS = "farms"
"""The key of the records that all farms have one of."""

Stage = Literal["tilled", "growing", "ripe", "dead"]


class Plot(Model):
    stage: Stage = "tilled"
    crop: str = ""
    grown: int = 0
    """In days."""
    watered: bool = False


class Field(Record):
    plots: dict[str, Plot] = {}
    """By the names of their squares."""


class Farmed(Record):
    """The areas that have a field."""

    rooms: tuple[str, ...] = ()

    def links(self) -> Iterable[str]:
        return map(_key, self.rooms)


def plots_in(turn: Turn, area: Area) -> dict[Square, Plot]:
    """Not those on ground that the map no longer has as soil."""
    plots = turn.get(Field, _key(area.room)).plots
    return {square: plots[name] for square in area.soil if (name := name_of(square)) in plots}


def set_plot(turn: Turn, area: Area, square: Square, plot: Plot) -> None:
    _change(turn, area.room, {name_of(square): plot})
    if area.room not in (rooms := turn.get(Farmed, FARMS).rooms):
        turn.put(FARMS, Farmed(rooms=(*rooms, area.room)))


@system.hears
def grow(turn: Turn, _event: seasons.NightPassed) -> None:
    season = seasons.today(turn).season
    for room, plots in _fields(turn):
        _change(turn, room, {name: _overnight(turn, plot, season) for name, plot in plots.items()})


@system.hears
def be_rained_on(turn: Turn, event: seasons.WeatherTurned) -> None:
    for room, plots in _fields(turn) if seasons.is_wet(event.weather) else ():
        if (area := turn.catalogue[AREAS].get(room)) and area.outdoor:
            _change(turn, room, {name: plot.but(watered=True) for name, plot in plots.items()})


@system.plugs(areas.PATCHES, "farming")
def patches(turn: Turn, area: Area) -> Iterator[Patch]:
    for square, plot in plots_in(turn, area).items():
        yield Patch("watered" if plot.watered else "tilled", square)
        if plot.stage != "tilled":
            yield Patch(plot.stage, square)


def _overnight(turn: Turn, plot: Plot, season: seasons.Season) -> Plot:
    if plot.stage not in ("growing", "ripe"):
        return plot.but(watered=False)
    crop = turn.catalogue[CROPS].get(plot.crop)
    if not crop or season not in crop.seasons:
        return Plot(stage="dead")
    grown = plot.grown + plot.watered
    return plot.but(stage="ripe" if grown >= crop.days else plot.stage, grown=grown, watered=False)


def _fields(turn: Turn) -> list[tuple[str, Mapping[str, Plot]]]:
    return [(room, turn.get(Field, _key(room)).plots) for room in turn.get(Farmed, FARMS).rooms]


def _change(turn: Turn, room: str, plots: dict[str, Plot]) -> None:
    field = turn.get(Field, _key(room))
    turn.put(_key(room), field.but(plots=field.plots | plots))


def _key(room: str) -> str:
    return f"field/{room}"
