"""Ways across a board.

Graph libraries want every edge before they start. Here an edge depends on who is moving, and a move
looks at a few dozen of up to 160,000, so the search asks for each as it goes.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from .board import Terrain
from .squares import DIRECTIONS, Space
from .walls import Walls

MOST_SEARCHED = 2500
"""Spaces looked at for one move, which keeps the worst case to some milliseconds."""

Toll = Callable[[Space, Space], float | None]
"""What a step weighs, or None if it cannot be taken."""

_CORNERED = (Terrain.SOLID, Terrain.HIGH)
_ASKEW = 0.001
"""Diagonals cost no more, but of two equal ways the straighter looks right."""


class Way(NamedTuple):
    end: Space
    weight: float = 0
    before: "Way | None" = None

    def steps(self) -> list[Space]:
        """Each space after the first."""
        way, spaces = self, []
        while way.before:
            spaces.append(way.end)
            way = way.before
        return spaces[::-1]


def fits(walls: Walls, space: Space, *, flying: bool = False) -> bool:
    """Whether a space has ground to be on, and no wall through it."""
    closed = _CORNERED if flying else (*_CORNERED, Terrain.GAP)
    if space.size == 1:
        return walls.board.terrain(space.corner) not in closed
    inner = Space(space.x, space.y, space.size - 1).squares()
    return all(walls.board.terrain(square) not in closed for square in space.squares()) and not any(
        walls.parts((x, y), (x + 1, y + 1)) or walls.parts((x + 1, y), (x, y + 1)) for x, y in inner
    )


def can_step(walls: Walls, start: Space, end: Space, *, flying: bool = False) -> bool:
    if not fits(walls, end, flying=flying):
        return False
    across, down, terrain = end.x - start.x, end.y - start.y, walls.board.terrain
    for x, y in start.squares() if start.size > 1 else (start.corner,):
        if walls.parts((x, y), (x + across, y + down)):
            return False
        if terrain((x + across, y)) in _CORNERED or terrain((x, y + down)) in _CORNERED:
            return False
    return True


def ways(start: Space, toll: Toll, left: Callable[[Space], float] = lambda _: 0) -> Iterator[Way]:
    """The lightest way to each space in turn. `left` is the least that a goal is still off."""
    frontier, best = [(0.0, 0.0, 0, Way(start))], {start: 0.0}
    done: set[Space] = set()
    count = 0
    while frontier and len(done) < MOST_SEARCHED:
        way = heappop(frontier)[-1]
        here = way.end
        if here in done:
            continue
        done.add(here)
        yield way
        for across, down in DIRECTIONS.values():
            there = Space(here.x + across, here.y + down, here.size)
            if there in done or (step := toll(here, there)) is None:
                continue
            weight = way.weight + step + _ASKEW * abs(across * down)
            if there not in best or weight < best[there]:
                best[there], count, to_go = weight, count + 1, left(there)
                heappush(frontier, (weight + to_go, to_go, count, Way(there, weight, way)))
