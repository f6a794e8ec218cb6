"""An area on the card: its picture, its places and its routes."""

from collections.abc import Callable, Iterable

from innkeep_rules.grid import MapView, Patch, Scenery, Sight, Space, Square, Token
from innkeep_rules.kernel import Event, Socket, Turn, Value
from innkeep_rules.systems import seasons, world
from innkeep_rules.systems.creatures import Creature

from . import repairs
from .repairs import Need
from .schema import Area, Ground, system
from .taps import BED, id_of
from .walking import area_here, square_of

PATCHES = Socket[str, Callable[[Turn, str, Area], Iterable[Patch]]]()
"""What higher systems show a character on an area's ground."""

MOST_TOKENS = 12
_SIGHTS: dict[str, Sight] = {Ground.DECOR: "decor", Ground.SOIL: "soil", Ground.BRIDGE: "bridge"}


class AreaOffered(Event):
    journalled = False

    today: seasons.Today
    energy: int
    has_map: bool
    has_bed: bool


class Stop(Value):
    id: str
    label: str
    kind: str
    at: Square
    locked: bool = False
    needs: tuple[Need, ...] = ()


class AreaShown(Event):
    journalled = False

    today: seasons.Today
    view: MapView
    points: tuple[Stop, ...]
    warps: tuple[Stop, ...]


@system.plugs(world.OFFERS, "areas")
def offer(turn: Turn, me: str) -> None:
    has_map, has_bed = area_here(turn) is not None, BED in world.room_here(turn).tags
    if has_map or has_bed:
        today, energy = seasons.today(turn), seasons.energy(turn, me)
        turn.emit(AreaOffered(today=today, energy=energy, has_map=has_map, has_bed=has_bed))


@system.plugs(world.PAGES, "map")
def page(turn: Turn, me: str, asked: world.ShowRoom) -> None:
    if not (area := area_here(turn)):
        world.main_page(turn, me, asked)  # An old card, from another room.
        return
    points = [
        Stop(id=id_of(area, place), label=point.label, kind=point.kind, at=point.at)
        for place, point in enumerate(area.points)
    ]
    warps = []
    for place, warp in enumerate(area.warps):
        stop = Stop(id=id_of(area, place), label=warp.label, kind=warp.kind, at=warp.at)
        if repairs.is_locked(turn, area, warp):
            stop = stop.but(locked=True, needs=tuple(repairs.needs(turn, me, area, warp)))
        warps.append(stop)
    view = view_of(turn, me, area)
    turn.emit(
        AreaShown(today=seasons.today(turn), view=view, points=tuple(points), warps=tuple(warps))
    )


def view_of(turn: Turn, me: str, area: Area) -> MapView:
    """Its first token is the character's own."""
    patches = [Patch(kind, at) for sign, kind in _SIGHTS.items() for at in area.squares_of(sign)]
    for point in sorted(area.points, key=lambda point: not point.landmark):
        kind: Sight = "landmark" if point.landmark else "point"
        patches.append(Patch(kind, point.at, point.size, point.label))
    for warp in area.warps:
        kind = "locked" if repairs.is_locked(turn, area, warp) else "warp"
        patches += [Patch(kind, square) for square in warp.squares]
    for more in turn.registry[PATCHES].values():
        patches += more(turn, me, area)
    others = [each for each in world.present_here(turn) if each.id != me]
    people = [turn.get(Creature, me), *others][:MOST_TOKENS]
    tokens = [
        Token(each.name, Space(*square_of(turn, each.id, area)), "party", 1, "exploring")
        for each in people
    ]
    scenery = Scenery(area.palette(seasons.today(turn).season), tuple(patches))
    return MapView(board=area.board, tokens=tuple(tokens), scenery=scenery)
