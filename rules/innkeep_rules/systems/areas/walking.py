"""Where in its area a character stands, and its steps from there."""

from innkeep_rules.grid import Square
from innkeep_rules.kernel import Record, Refused, Turn
from innkeep_rules.systems import scenes, seasons, world

from . import repairs
from .charting import AREAS, search, sides_of, way_onto
from .schema import Area, Warp, system

NO_WAY = "There is no way there from here. Map shows what is in between."


class Foothold(Record):
    room: str = ""
    square: Square = (0, 0)


def area_here(turn: Turn) -> Area | None:
    return turn.catalogue[AREAS].get(scenes.room_of(turn.scene))


def square_of(turn: Turn, me: str, area: Area) -> Square:
    """The spawn, if the map has changed under its feet."""
    spot = turn.get(Foothold, me)
    return spot.square if spot.room == area.room and spot.square in area.walkable else area.spawn


def approach(turn: Turn, me: str, area: Area, goals: set[Square]) -> Square:
    """Walk to the side of the nearest of these, keeping off every warp, and return it."""
    for square in search(area, square_of(turn, me, area)):
        if square in area.clear and not goals.isdisjoint(sides := sides_of(square)):
            turn.put(me, Foothold(room=area.room, square=square))
            return next(side for side in sides if side in goals)
    raise Refused(NO_WAY)


def visit(turn: Turn, me: str, kind: str) -> None:
    """Walk up to the nearest such point of interest, if the room has a grid with one on it."""
    if area := area_here(turn):
        points = [each for each in area.points if each.kind == kind and not each.landmark]
        if goals := {square for point in points for square in point.squares}:
            approach(turn, me, area, goals)


def take(turn: Turn, me: str, area: Area, warp: Warp) -> None:
    if repairs.is_locked(turn, area, warp):
        raise Refused(_repairs_needed(warp))
    if not (square := way_onto(turn.catalogue, area, square_of(turn, me, area), warp)):
        raise Refused(NO_WAY)
    if warp.to == area.room:
        turn.put(me, Foothold(room=area.room, square=warp.square or area.spawn))
    else:
        turn.put(me, Foothold(room=area.room, square=square))
        world.set_off(turn, me, warp.to)


@system.plugs(world.BARRIERS, "areas")
def barrier(turn: Turn, me: str, room: str, to: str) -> str | None:
    area = turn.catalogue[AREAS].get(room)
    warps = [warp for warp in area.warps if warp.to == to] if area else []
    if not (area and warps) or _open_warp(turn, me, area, to):
        return None
    locked = [warp for warp in warps if repairs.is_locked(turn, area, warp)]
    return _repairs_needed(locked[0]) if locked else NO_WAY


@system.hears
def land(turn: Turn, event: world.Arrived) -> None:
    """Where the nearest warp leads or, for one who came some other way, at the spawn."""
    me, area = event.character, area_here(turn)
    left = turn.catalogue[AREAS].get(turn.get(Foothold, me).room)
    if not area:
        if left:
            turn.put(me, Foothold.blank)
    elif left is not area:
        warp = _open_warp(turn, me, left, area.room) if left else None
        turn.put(me, Foothold(room=area.room, square=(warp and warp.square) or area.spawn))


@system.plugs(seasons.SPEEDS, "areas")
def time_scale(turn: Turn) -> float:
    return area.time_scale if (area := area_here(turn)) else 1


@system.plugs(seasons.CLIMATES, "areas")
def local_weather(turn: Turn, weather: seasons.Weather) -> seasons.Weather:
    area = area_here(turn) if weather == "snow" else None
    return "cloudy" if area and area.climate == "wet-dry" else weather


def _open_warp(turn: Turn, me: str, area: Area, to: str) -> Warp | None:
    start = square_of(turn, me, area)
    warps = [w for w in area.warps if w.to == to and not repairs.is_locked(turn, area, w)]
    warps.sort(key=lambda warp: warp.steps_from(start))
    return next((warp for warp in warps if way_onto(turn.catalogue, area, start, warp)), None)


def _repairs_needed(warp: Warp) -> str:
    return f"Repairs needed. Map shows what “{warp.label}” lacks."
