"""Tilling, planting, watering and harvesting. Each tap does the nearest plot that needs it."""

from typing import Literal, assert_never

from innkeep_rules.grid import Square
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
    "till": "There is no ground left to till.",
    "plant": "There is no empty plot. Till one first.",
    "water": "Nothing that is growing here is dry.",
    "harvest": "Nothing here is ripe.",
}


class WorkPlot(world.Exploring):
    job: Job
    seed: str = ""


class PlotWorked(world.Aside):
    job: Job
    square: Square
    goods: Goods | None
    """What was planted or harvested."""


def waiting_for(turn: Turn, area: Area, job: Job) -> set[Square]:
    plots = plots_in(turn, area)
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


@system.handles
def work_plot(turn: Turn, intent: WorkPlot) -> None:
    me, area, job = world.out_of_a_fight(turn), areas.in_an_area(turn), intent.job
    if not (squares := waiting_for(turn, area, job)):
        raise Refused(_NOTHING_TO[job])
    square = areas.approach(turn, me.id, area, squares)
    seasons.exert(turn, me.id, _effort(turn, me.id, job))
    plot, goods = plots_in(turn, area).get(square, Plot()), None
    match job:
        case "till":
            plot = Plot(watered=area.outdoor and seasons.is_wet(seasons.today(turn).weather))
        case "plant":
            plot = plot.but(stage="growing", crop=_crop_from(turn, intent.seed))
            (goods,) = inventory.use_up(turn, me.id, {intent.seed: 1})
        case "water":
            plot = plot.but(watered=True)
        case "harvest":
            if not (crop := turn.catalogue[CROPS].get(plot.crop)):
                raise Refused("That crop is no longer in this server's content.")
            (goods,) = inventory.receive(turn, me.id, {crop.produce: crop.harvest})
            plot = Plot(watered=plot.watered)
    set_plot(turn, area, square, plot)
    turn.emit(PlotWorked(creature=me, job=job, square=square, goods=goods))


def _effort(turn: Turn, me: str, job: Job) -> int:
    """Each improvement of a tool saves a point."""
    if job not in _TOOLS:
        return _BY_HAND
    return max(_BY_HAND, _WITH_A_FIRST_TOOL + 1 - crafting.wield(turn, me, _TOOLS[job]))


def _crop_from(turn: Turn, seed: str) -> str:
    item = turn.catalogue[ITEMS].get(seed)
    if not (item and item.crop and (crop := turn.catalogue[CROPS].get(item.crop))):
        raise Refused("That is not a seed.")
    if seasons.today(turn).season not in crop.seasons:
        raise Refused(f"{crop.name} grows only in {' and '.join(crop.seasons)}.")
    return item.crop
