"""Tilling, planting, watering and harvesting. Each tap does one plot."""

from collections.abc import Mapping
from typing import Literal, assert_never

from innkeep_rules.grid import Square, name_of, read_square
from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import areas, crafting, inventory, seasons, world
from innkeep_rules.systems.areas import Area
from innkeep_rules.systems.inventory import ITEMS, Goods

from .fields import Plot, plots_in, set_plot
from .schema import CROPS, system

Job = Literal["till", "plant", "water", "harvest"]

_TOOLS = {"till": "hoe", "water": "watering-can"}
_BY_HAND, _WITH_A_FIRST_TOOL = 1, 4
_NOTHING_TO = {
    "till": "There is no ground left to till. Plant what is tilled.",
    "plant": "There is no empty plot. Till one first.",
    "water": "Nothing that is growing here is dry. Water again tomorrow.",
    "harvest": "Nothing here is ripe. A crop grows on each day that it is watered.",
}


class WorkPlot(world.Exploring):
    """The plot that its page is about, or else the nearest that needs it."""

    job: Job
    seed: str = ""


class PlotWorked(world.Aside):
    job: Job
    square: Square
    goods: Goods | None
    """What was planted or harvested."""


def waiting_for(area: Area, plots: Mapping[Square, Plot], job: Job) -> set[Square]:
    match job:
        case "till":
            return {at for at in area.soil if at not in plots or plots[at].stage == "dead"}
        case "plant":
            return {at for at, plot in plots.items() if plot.stage == "tilled"}
        case "water":
            return {at for at, p in plots.items() if p.stage == "growing" and not p.watered}
        case "harvest":
            return {at for at, plot in plots.items() if plot.stage == "ripe"}
    assert_never(job)


def chosen_plot(area: Area, typed: str) -> Square | None:
    square = read_square(typed)
    if typed and square not in area.soil:
        raise Refused(f"“{typed}” is no plot here. Try one such as {name_of(area.soil[0])}.")
    return square


@system.handles
def work_plot(turn: Turn, intent: WorkPlot) -> None:
    me, area, job = world.out_of_a_fight(turn), areas.in_an_area(turn), intent.job
    plots = plots_in(turn, me.id, area)
    if not (squares := waiting_for(area, plots, job)):
        raise Refused(_NOTHING_TO[job])
    if (chosen := chosen_plot(area, intent.about)) and chosen not in squares:
        raise Refused(f"There is nothing to {job} in {name_of(chosen)}. Choose another plot.")
    square = areas.approach(turn, me.id, area, {chosen} if chosen else squares)
    seasons.exert(turn, me.id, _effort(turn, me.id, job))
    bare, goods = Plot(day=seasons.today(turn).day), None
    plot = plots.get(square, bare)
    match job:
        case "till":
            plot = bare
        case "plant":
            plot = plot.but(stage="growing", crop=_crop_from(turn, intent.seed))
            (goods,) = inventory.use_up(turn, me.id, {intent.seed: 1})
        case "water":
            plot = plot.but(watered=True)
        case "harvest":
            crop = turn.catalogue[CROPS][plot.crop]
            produce = inventory.current_id(turn.catalogue, crop.produce)
            (goods,) = inventory.receive(turn, me.id, {produce: crop.harvest})
            plot = bare
    set_plot(turn, me.id, area, square, plot)
    turn.emit(PlotWorked(creature=me, job=job, square=square, goods=goods))


def _effort(turn: Turn, me: str, job: Job) -> int:
    """Each improvement of a tool saves a point."""
    if job not in _TOOLS:
        return _BY_HAND
    return max(_BY_HAND, _WITH_A_FIRST_TOOL + 1 - crafting.wield(turn, me, _TOOLS[job]))


def _crop_from(turn: Turn, seed: str) -> str:
    item = turn.catalogue[ITEMS].get(seed)
    if not (item and item.crop and (crop := turn.catalogue[CROPS].get(item.crop))):
        raise Refused("That is not a seed. A shop sells those.")
    if seasons.today(turn).season not in crop.seasons:
        raise Refused(f"{crop.name} grows only in {' and '.join(crop.seasons)}. Try another.")
    return item.crop
