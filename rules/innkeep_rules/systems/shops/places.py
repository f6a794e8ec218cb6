"""Where a shop or a machine stands: in the rooms whose ids or tags it names."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Annotated, Any

from pydantic import Field

from innkeep_rules.kernel import Catalogue, Domain, Event, Turn, per_catalogue
from innkeep_rules.systems import scenes, world
from innkeep_rules.systems.world import ROOMS
from innkeep_rules.vocabulary import Id, Some

Places = Annotated[Some[Id], Field(min_length=1, max_length=20)]

_MOST_SUGGESTED = 4


class NoneHere(Event):
    """A page was asked for in a room that has nothing of its kind."""

    journalled = False

    page: str
    what: str
    nearest: dict[str, str]
    """The names of known rooms that do, by id."""
    way: str
    """Failing those, the exit that leads towards one."""


def is_here(turn: Turn, places: Collection[str]) -> bool:
    return _is_among(turn.catalogue, scenes.room_of(turn.scene), places)


def standing_here(turn: Turn, domain: Domain[Any]) -> list[str]:
    """The ids of a domain's entries whose `at` takes in this room."""
    return _standing(turn.catalogue, domain, scenes.room_of(turn.scene))


@per_catalogue
def places_of(catalogue: Catalogue, domain: Domain[Any]) -> set[str]:
    return {place for entry in catalogue[domain].values() for place in entry.at}


def point_the_way(turn: Turn, me: str, page: str, places: set[str], what: str = "") -> None:
    """`what` is the thing that is not here, if the page is not named after it."""
    has_one = partial(_is_among, turn.catalogue, places=places)
    known = islice(filter(has_one, world.destinations(turn, me)), _MOST_SUGGESTED)
    nearest = {key: turn.catalogue[ROOMS][key].name for key in known}
    way = "" if nearest else world.way_towards(turn, me, has_one)
    turn.emit(NoneHere(page=page, what=what or page, nearest=nearest, way=way))


def place_faults(places: Iterable[str], catalogue: Catalogue) -> Iterator[str]:
    return world.missing("at", "room or tag", places, _known(catalogue))


def _is_among(catalogue: Catalogue, room: str, places: Collection[str]) -> bool:
    return room in places or any(tag in places for tag in catalogue[ROOMS][room].tags)


@per_catalogue
def _standing(catalogue: Catalogue, domain: Domain[Any], room: str) -> list[str]:
    return [key for key, entry in catalogue[domain].items() if _is_among(catalogue, room, entry.at)]


@per_catalogue
def _known(catalogue: Catalogue) -> set[str]:
    rooms = catalogue[ROOMS]
    return {*rooms, *(tag for room in filter(None, rooms.values()) for tag in room.tags)}
