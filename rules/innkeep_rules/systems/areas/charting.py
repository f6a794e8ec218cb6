"""Ways across an area, and the checks that areas join up."""

from collections.abc import Callable, Iterator

from innkeep_rules.grid import Space, Square, ways
from innkeep_rules.kernel import Catalogue, Domain
from innkeep_rules.systems import world
from innkeep_rules.systems.inventory import ITEMS

from .schema import LONGEST_SIDE, Area, Warp, system


def sides_of(square: Square) -> list[Square]:
    x, y = square
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def search(
    area: Area, start: Square, left: Callable[[Square], int] = lambda _: 0
) -> Iterator[Square]:
    """Each square that can be walked to, nearest first. A step onto a warp is a way's last."""

    def exits(here: Space) -> list[Space]:
        if here.corner != start and here.corner in area.warp_on:
            return []
        return [Space(*side) for side in sides_of(here.corner) if side in area.walkable]

    found = ways(exits, Space(*start), left=lambda space: left(space.corner), most=LONGEST_SIDE**2)
    return (way.end.corner for way in found)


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
