"""The Farm page."""

from collections import Counter
from typing import get_args

from innkeep_rules.grid import MapView
from innkeep_rules.kernel import Catalogue, Event, Model, Turn, per_catalogue
from innkeep_rules.systems import areas, inventory, scenes, seasons, shops, world
from innkeep_rules.systems.inventory import ITEMS

from .fields import plots_in
from .herding import Care, care_of, kept_in
from .schema import ANIMALS, CROPS, Crop, system
from .work import Job, waiting_for


class FarmOffered(Event):
    journalled = False


class Planting(Model):
    """Plots that are alike."""

    name: str
    days_left: int
    count: int


class Packet(Model):
    seed: str
    name: str
    count: int
    crop: Crop


class Beast(Model):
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
    plantings: tuple[Planting, ...] = ()
    packets: tuple[Packet, ...] = ()
    animals: tuple[Beast, ...]


@system.plugs(world.OFFERS, "farming")
def offer(turn: Turn, _me: str) -> None:
    if scenes.room_of(turn.scene) in _farms(turn.catalogue):
        turn.emit(FarmOffered())


@system.plugs(world.PAGES, "farm")
def page(turn: Turn, me: str, _about: str) -> None:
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
            care=care_of(turn, key),
        )
        for key, animal in kept_in(turn.catalogue, room).items()
    ]
    shown = FarmShown(today=seasons.today(turn), energy=seasons.energy(turn, me), animals=animals)
    if (area := areas.area_here(turn)) and area.soil:
        shown = shown.but(
            view=areas.view_of(turn, me, area),
            jobs={job: len(waiting_for(turn, area, job)) for job in get_args(Job)},
            plantings=_plantings(turn, area),
            packets=_packets(turn, me),
        )
    turn.emit(shown)


@per_catalogue
def _farms(catalogue: Catalogue) -> set[str]:
    tillable = {key for key, area in catalogue[areas.AREAS].items() if area.soil}
    return tillable | {animal.room for animal in catalogue[ANIMALS].values()}


def _plantings(turn: Turn, area: areas.Area) -> tuple[Planting, ...]:
    alike = Counter(
        (0 if plot.stage == "ripe" else max(1, crop.days - plot.grown), crop.name)
        for plot in plots_in(turn, area).values()
        if (crop := turn.catalogue[CROPS].get(plot.crop))
    )
    return tuple(
        Planting(name=name, days_left=days, count=count)
        for (days, name), count in sorted(alike.items())
    )


def _packets(turn: Turn, me: str) -> tuple[Packet, ...]:
    packets = {
        held.item: Packet(seed=held.item, name=held.name, count=held.count, crop=crop)
        for held in inventory.contents(turn, me).items
        if (crop := turn.catalogue[CROPS].get(held.rules(turn.catalogue).crop or ""))
    }
    return tuple(packets.values())
