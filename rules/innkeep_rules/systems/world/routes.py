"""The ways that a character knows from room to room, and what closes them."""

from collections.abc import Callable, Container, Iterator
from itertools import islice, pairwise

from innkeep_rules.kernel import Socket, Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.turns import economy

from .geography import exits_of, gateways, rooms_in_play, route_to, spread, way_to
from .schema import ROOMS
from .state import Known, Wayfarer

MOST_STEPS = 12
"""Limit on the world: rooms in one journey.

Every room on the way is loaded and seen.
"""
_MOST_DETOURS = 8
_MOST_ASKED_ABOUT = 200

BARRIERS = Socket[str, Callable[[Turn, str, str, str], str | None]]()
"""Why a character cannot go from one room to the next, if it cannot."""

Steps = Container[tuple[str, str]]


def home_of(turn: Turn, me: str) -> str:
    """Failing any other, the room that it is in."""
    was = turn.get(Wayfarer, me)
    if was.home in rooms_in_play(turn.catalogue):
        return was.home
    ways_in = gateways(turn.catalogue)
    near = _ways(turn, me) if was.room in rooms_in_play(turn.catalogue) else ()
    return next((room for room, _ in near if room in ways_in), next(iter(ways_in), was.room))


def obstacle(turn: Turn, me: str, room: str, to: str) -> str | None:
    if not (stats.is_able(turn, me) and economy.speed_of(turn, me)):
        return f"{turn.get(Creature, me).name} cannot move. Wait for what holds it to end."
    return barrier(turn, me, room, to)


def destinations(turn: Turn, me: str) -> Iterator[str]:
    """The rooms that it knows a way to, nearest first, and the way in to each other land."""
    far = dict.fromkeys(gateways(turn.catalogue))
    for room, before in _ways(turn, me):
        far.pop(room, None)
        if before:
            yield room
    yield from far


def way_towards(turn: Turn, me: str, is_goal: Callable[[str], bool]) -> str:
    """The exit that leads to such a room, known or not, if there is one nearby."""
    room = turn.get(Wayfarer, me).room
    around = spread(room, lambda each: exits_of(turn.catalogue, each).values())
    route = route_to(is_goal, islice(around, _MOST_ASKED_ABOUT))
    return way_to(turn.catalogue, room, route[0]) if route else ""


def barrier(turn: Turn, me: str, room: str, to: str) -> str | None:
    reasons = (closed(turn, me, room, to) for closed in turn.registry[BARRIERS].values())
    return next(filter(None, reasons), None)


def shortest(turn: Turn, me: str, goal: str, closed: Steps = ()) -> list[str]:
    """The rooms after the one that it is in. Empty if it knows no way."""
    return route_to(lambda room: room == goal, _ways(turn, me, closed))


def detour(turn: Turn, me: str, route: list[str]) -> list[str]:
    """The shortest way to its end that is open for one journey's steps. Empty if there is none."""
    closed: set[tuple[str, str]] = set()
    while route and len(closed) < _MOST_DETOURS:
        steps = pairwise([turn.get(Wayfarer, me).room, *route[:MOST_STEPS]])
        if not (shut := next((step for step in steps if barrier(turn, me, *step)), None)):
            return route
        closed.add(shut)
        route = shortest(turn, me, route[-1], closed)
    return []


def _ways(turn: Turn, me: str, closed: Steps = ()) -> Iterator[tuple[str, str | None]]:
    """It searches only as far as it is read."""
    rooms = turn.catalogue[ROOMS]
    known = rooms_in_play(turn.catalogue).intersection(turn.get(Known, me).rooms)

    def next_to(room: str) -> list[str]:
        exits = rooms[room].exits.values()
        return [other for other in exits if other in known and (room, other) not in closed]

    return spread(turn.get(Wayfarer, me).room, next_to)
