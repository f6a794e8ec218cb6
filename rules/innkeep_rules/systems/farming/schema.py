"""Crops, their seeds and animals, as content."""

from collections.abc import Iterator

from pydantic import Field

from innkeep_rules.kernel import Catalogue, Domain, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.seasons import SEASONS, Season
from innkeep_rules.vocabulary import Entry, Id, Some

system = System(__package__, module="World", serves=is_dnd)

LONGEST_GROWTH = 112


class Crop(Entry):
    """Something to grow. Its seeds are any item that names it as its `crop`."""

    name: str = Field(min_length=1, max_length=60)
    """What players see."""
    produce: Id
    """The item that has the crop's id."""
    seasons: Some[Season] = Field(default=SEASONS, min_length=1)
    """When it grows. It dies in any other season."""
    days: int = Field(ge=1, le=LONGEST_GROWTH)
    """Of watering, until it is ripe."""
    harvest: int = Field(default=1, ge=1, le=100)
    """How many a plot gives."""


class Animal(Entry):
    """An animal that gives produce if it is fed and watered."""

    name: str = Field(min_length=1, max_length=60)
    """What players see."""
    room: Id
    """The room where it lives."""
    at: Id = "pen"
    """The kind of point of interest where it is kept, in a room with a grid."""
    feed: Id
    """The item that it eats."""
    produce: Id
    """The item that it gives."""


def _crop_faults(crop: Crop, catalogue: Catalogue) -> Iterator[str]:
    return world.missing("produce", "item", [crop.produce], catalogue[ITEMS])


def _animal_faults(animal: Animal, catalogue: Catalogue) -> Iterator[str]:
    yield from world.missing("room", "room", [animal.room], catalogue[world.ROOMS])
    yield from world.missing("feed", "item", [animal.feed], catalogue[ITEMS])
    yield from world.missing("produce", "item", [animal.produce], catalogue[ITEMS])


CROPS: Domain[Crop] = system.reads(Domain("crops", Crop, _crop_faults))
ANIMALS: Domain[Animal] = system.reads(Domain("animals", Animal, _animal_faults))
