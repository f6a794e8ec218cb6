"""Ways across an area, and the checks that areas join up."""

from collections.abc import Iterator

from innkeep_rules.grid import Square
from innkeep_rules.kernel import SURVEYS, Catalogue, Domain, per_catalogue
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import ITEMS

from .schema import Area, Warp, system


def sides_of(square: Square) -> list[Square]:
    x, y = square
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def search(area: Area, start: Square) -> Iterator[Square]:
    """Each square that can be walked to without touching a warp, nearest first."""
    found = world.spread(start, lambda at: filter(area.clear.__contains__, sides_of(at)))
    return (square for square, _ in found)


def way_onto(catalogue: Catalogue, area: Area, start: Square, warp: Warp) -> Square | None:
    """A square of the warp that can be walked to, with no other warp on the way."""
    if not warp.steps_from(start):
        return start
    tracts, beside = _tracts(catalogue, area.room), sides_of(start)
    mine = {tracts[square] for square in (start, *beside) if square in tracts}
    for square in filter(area.walkable.__contains__, warp.squares):
        if square in beside or not mine.isdisjoint(map(tracts.get, sides_of(square))):
            return square
    return None


@per_catalogue
def _tracts(catalogue: Catalogue, room: str) -> dict[Square, Square]:
    """For each square, the first of those that are joined to it by ground with no warp."""
    area = catalogue[AREAS][room]
    tracts: dict[Square, Square] = {}
    for first in area.clear:
        if first not in tracts:
            tracts |= dict.fromkeys(search(area, first), first)
    return tracts


@system.plugs(SURVEYS, "areas")
def survey(catalogue: Catalogue) -> None:
    for room in catalogue[AREAS]:
        _tracts(catalogue, room)


def _faults(area: Area, catalogue: Catalogue) -> Iterator[str]:
    yield from world.missing("room", "room", [area.room], catalogue[world.ROOMS])
    for place, warp in enumerate(area.warps):
        yield from world.missing(
            f"warps.{place}.repairs", "item", warp.repairs.items, catalogue[ITEMS]
        )
        if fault := _warp_fault(area, warp, catalogue):
            yield f"warps.{place}: “{warp.label}” {fault}"


def _warp_fault(area: Area, warp: Warp, catalogue: Catalogue) -> str:
    """A target that does not exist is a fault of the room's exits."""
    room, target = catalogue[world.ROOMS].get(warp.to), catalogue[AREAS].get(warp.to)
    if area.walkable.isdisjoint(warp.squares):
        return "lies where nobody can walk"
    if target and warp.square and (fault := target.landing_fault(warp.square)):
        return f"lands {fault}"
    if room and warp.to != area.room and area.room not in room.exits.values():
        return f"has no return warp in {room.name}"
    return ""


AREAS: Domain[Area] = system.reads(Domain("areas", Area, _faults))
