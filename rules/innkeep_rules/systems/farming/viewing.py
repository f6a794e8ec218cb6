"""The Farm page."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from heapq import nsmallest
from math import dist
from typing import get_args

from innkeep_rules.grid import MapView, Square
from innkeep_rules.kernel import Catalogue, Event, Turn, Value, per_catalogue
from innkeep_rules.systems import areas, inventory, scenes, seasons, shops, world
from innkeep_rules.systems.inventory import ITEMS

from .fields import Plot, plots_in
from .herding import Care, care_of, kept_in
from .schema import ANIMALS, CROPS, Crop, system
from .work import Job, chosen_plot, waiting_for

MOST_NEARBY = 24


class FarmOffered(Event):
    journalled = False


class Planting(Value):
    """Plots that are alike."""

    name: str
    days_left: int
    count: int


class Bed(Value):
    """A square of soil, tilled or not."""

    at: Square
    plot: Plot | None
    crop: str


class Packet(Value):
    seed: str
    name: str
    count: int
    crop: Crop


class Beast(Value):
    id: str
    name: str
    feed: str
    produce: str
    care: Care


class FarmShown(Event):
    journalled = False

    today: seasons.Today
    energy: int
    view: MapView | None = None
    jobs: dict[Job, int] = {}
    """How many plots wait for each."""
    chosen: Square | None = None
    nearby: tuple[Bed, ...] = ()
    plantings: tuple[Planting, ...] = ()
    packets: tuple[Packet, ...] = ()
    animals: tuple[Beast, ...]


@system.plugs(world.OFFERS, "farming")
def offer(turn: Turn, _me: str) -> None:
    if scenes.room_of(turn.scene) in _farms(turn.catalogue):
        turn.emit(FarmOffered())


@system.plugs(world.PAGES, "farm")
def page(turn: Turn, me: str, asked: world.ShowRoom) -> None:
    """It is about one plot, or all of them."""
    room, items = scenes.room_of(turn.scene), turn.catalogue[ITEMS]
    if room not in _farms(turn.catalogue):
        shops.point_the_way(turn, me, "farm", _farms(turn.catalogue))
        return
    animals = [
        Beast(
            id=key,
            name=animal.name,
            feed=items[animal.feed].name,
            produce=items[animal.produce].name,
            care=care_of(turn, me, key),
        )
        for key, animal in kept_in(turn.catalogue, room).items()
    ]
    shown = FarmShown(
        today=seasons.today(turn), energy=seasons.energy(turn, me), animals=tuple(animals)
    )
    if (area := areas.area_here(turn)) and area.soil:
        plots, chosen = plots_in(turn, me, area), chosen_plot(area, asked.about)
        jobs = {job: waiting_for(area, plots, job) for job in get_args(Job)}
        shown = shown.but(
            view=areas.view_of(turn, me, area),
            jobs={job: len(at & {chosen} if chosen else at) for job, at in jobs.items()},
            chosen=chosen,
            nearby=tuple(_nearby(turn, area, plots, chosen or areas.square_of(turn, me, area))),
            plantings=_plantings(turn, plots),
            packets=_packets(turn, me),
        )
    turn.emit(shown)


@per_catalogue
def _farms(catalogue: Catalogue) -> set[str]:
    tillable = {key for key, area in catalogue[areas.AREAS].items() if area.soil}
    return tillable | {animal.room for animal in catalogue[ANIMALS].values()}


def _nearby(turn: Turn, area: areas.Area, plots: Mapping[Square, Plot], to: Square) -> list[Bed]:
    beds = []
    for at in sorted(nsmallest(MOST_NEARBY, area.soil, key=partial(dist, to))):
        plot = plots.get(at)
        crop = turn.catalogue[CROPS].get(plot.crop) if plot else None
        beds.append(Bed(at=at, plot=plot, crop=crop.name if crop else ""))
    return beds


def _plantings(turn: Turn, plots: Mapping[Square, Plot]) -> tuple[Planting, ...]:
    alike = Counter(
        (0 if plot.stage == "ripe" else max(1, crop.days - plot.grown), crop.name)
        for plot in plots.values()
        if (crop := turn.catalogue[CROPS].get(plot.crop))
    )
    return tuple(
        Planting(name=name, days_left=days, count=count)
        for (days, name), count in sorted(alike.items())
    )


def _packets(turn: Turn, me: str) -> tuple[Packet, ...]:
    """Those in season come first."""
    packets = {
        held.item: Packet(seed=held.item, name=held.name, count=held.count, crop=crop)
        for held in inventory.contents(turn, me).items
        if (crop := turn.catalogue[CROPS].get(held.rules(turn.catalogue).crop or ""))
    }
    season = seasons.today(turn).season
    return tuple(sorted(packets.values(), key=lambda packet: season not in packet.crop.seasons))
