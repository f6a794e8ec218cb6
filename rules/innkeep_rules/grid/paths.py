"""Ways across a board.

Graph libraries want every edge before they start. Here an edge depends on who is moving, and a move
looks at a few dozen of up to 160,000, so the search asks for each as it goes.
"""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from innkeep_rules.kernel import mind_the_time

from .squares import Space

MOST_SEARCHED = 1500
"""Limit on maps: squares searched for one move. In a maze, name a square on the way.

A large creature looks at fewer. It bounds the worst case.
"""

Toll = Callable[[Space, Space], float | None]
"""What a step weighs, or None if it cannot be taken."""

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


def ways(
    exits: Callable[[Space], Iterable[Space]],
    start: Space,
    toll: Toll = lambda _here, _there: 1,
    left: Callable[[Space], float] = lambda _: 0,
    most: int = MOST_SEARCHED,
) -> Iterator[Way]:
    """The lightest way to each space in turn. `left` is the least that a goal is still off."""
    frontier, best = [(0.0, 0.0, 0, Way(start))], {start: 0.0}
    done: set[Space] = set()
    count = 0
    while frontier and len(done) * start.size < most:
        way = heappop(frontier)[-1]
        here = way.end
        if here in done:
            continue
        mind_the_time()
        done.add(here)
        yield way
        for there in exits(here):
            if there in done or (step := toll(here, there)) is None:
                continue
            weight = way.weight + step + _ASKEW * (there.x != here.x and there.y != here.y)
            if there not in best or weight < best[there]:
                best[there], count, to_go = weight, count + 1, left(there)
                heappush(frontier, (weight + to_go, to_go, count, Way(there, weight, way)))
