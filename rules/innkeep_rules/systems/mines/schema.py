"""Mines, as content. A floor is a room like any other, with its monsters and traps."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field, model_validator

from innkeep_rules.kernel import Catalogue, Domain, Model, System, per_catalogue
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.seasons import FULL_ENERGY
from innkeep_rules.systems.world import ROOMS
from innkeep_rules.vocabulary import Entry, Id

system = System(__package__, module="World", serves=is_dnd)

MOST_FLOORS = 25


class Floor(Model):
    """One floor of a mine."""

    room: Id
    """The room that it is."""
    veins: tuple[Id, ...] = Field(min_length=1, max_length=20)
    """The ore in each, in the order that they are dug."""
    ladder: int = Field(default=1, ge=1)
    """How many are dug before the way down is clear."""

    @model_validator(mode="after")
    def _can_be_cleared(self) -> Self:
        if self.ladder > len(self.veins):
            raise ValueError("The ladder must be behind one of the floor's veins")
        return self


class Mine(Entry):
    """A mine with each floor written out. A file in a `mines` folder makes one from a seed."""

    room: Id
    """The room that has its entrance."""
    point: Id = "mine"
    """The point of interest in that room which is its entrance."""
    floors: tuple[Floor, ...] = Field(min_length=1, max_length=MOST_FLOORS)
    """From the top down."""

    @model_validator(mode="after")
    def _can_be_dug_in_a_day(self) -> Self:
        """Veins come back each night, so a way down that takes longer would never be cleared."""
        for depth, floor in enumerate(self.floors[:-1], start=1):
            if floor.ladder > (most := FULL_ENERGY // effort_at(depth)):
                raise ValueError(
                    f"A day's energy digs {most} veins on floor {depth}. Give it a lower ladder"
                )
        return self


def effort_at(depth: int) -> int:
    return 3 + depth // 3


@per_catalogue
def depths(catalogue: Catalogue) -> dict[str, tuple[str, int]]:
    """By room, the mine that it is a floor of, and which floor from 1."""
    mines = catalogue[MINES].items()
    return {f.room: (key, n) for key, mine in mines for n, f in enumerate(mine.floors, start=1)}


@per_catalogue
def entered_from(catalogue: Catalogue, room: str) -> dict[str, Mine]:
    return {key: mine for key, mine in catalogue[MINES].items() if mine.room == room}


def _faults(mine: Mine, catalogue: Catalogue) -> Iterator[str]:
    rooms, ores = catalogue[ROOMS], {ore for floor in mine.floors for ore in floor.veins}
    yield from world.missing("room", "room", [mine.room], rooms)
    yield from world.missing("floors", "room", (floor.room for floor in mine.floors), rooms)
    yield from world.missing("ores", "item", sorted(ores), catalogue[ITEMS])
    if (room := rooms.get(mine.room)) and mine.point not in room.tags:
        yield f"point: {room.name} has no point of interest or tag “{mine.point}”; add one"


MINES = system.reads(Domain("mines", Mine, _faults))
