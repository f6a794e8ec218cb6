"""The ways that a character knows from room to room, and what closes them."""

from collections.abc import Callable, Container
from itertools import pairwise

from innkeep_rules.kernel import Socket, Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.turns import economy

from .geography import exits_of, gateways, rooms_in_play, spread
from .state import Known, Wayfarer

MOST_STEPS = 12
"""Limit on the world: rooms in one journey.

Every room on the way is loaded and seen.
"""
_MOST_DETOURS = 8

BARRIERS = Socket[str, Callable[[Turn, str, str, str], str | None]]()
"""Why a character cannot go from one room to the next, if it cannot."""

Steps = Container[tuple[str, str]]


def home_of(turn: Turn, me: str) -> str:
    """Failing any other, the room that it is in."""
    was = turn.get(Wayfarer, me)
    if was.home in rooms_in_play(turn.catalogue):
        return was.home
    ways_in = gateways(turn.catalogue)
    near = _ways(turn, me) if was.room in rooms_in_play(turn.catalogue) else {}
    return next((room for room in near if room in ways_in), next(iter(ways_in), was.room))


def obstacle(turn: Turn, me: str, room: str, to: str) -> str | None:
    if not (stats.is_able(turn, me) and economy.speed_of(turn, me)):
        return f"{turn.get(Creature, me).name} cannot move. Wait for what holds it to end."
    return barrier(turn, me, room, to)


def destinations(turn: Turn, me: str) -> list[str]:
    """The rooms that it knows a way to, nearest first, and the way in to each other land."""
    near = _ways(turn, me)
    return [*list(near)[1:], *(room for room in gateways(turn.catalogue) if room not in near)]


def barrier(turn: Turn, me: str, room: str, to: str) -> str | None:
    reasons = (closed(turn, me, room, to) for closed in turn.registry[BARRIERS].values())
    return next(filter(None, reasons), None)


def shortest(turn: Turn, me: str, goal: str, closed: Steps = ()) -> list[str]:
    """The rooms after the one that it is in. Empty if it knows no way."""
    ways, route = _ways(turn, me, closed), []
    while before := ways.get(goal):
        route.append(goal)
        goal = before
    return route[::-1]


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


def _ways(turn: Turn, me: str, closed: Steps = ()) -> dict[str, str | None]:
    known = set(turn.get(Known, me).rooms)

    def next_to(room: str) -> list[str]:
        exits = exits_of(turn.catalogue, room).values()
        return [other for other in exits if other in known and (room, other) not in closed]

    return dict(spread(turn.get(Wayfarer, me).room, next_to))
