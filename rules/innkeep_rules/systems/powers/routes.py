"""Choosing a way across the map, from what the mover's player can see of it."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from innkeep_rules.grid import FEET, Space, Square, Way, ways
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, positions

from .reach import Threats

ROUNDABOUT = 90
"""How many feet out of its way a creature looks for a way to another."""
DETOUR = 30
"""How many feet out of its way a creature goes to spare itself a hazard or an attack."""


class Route(NamedTuple):
    steps: tuple[Square, ...] = ()
    feet: int = 0
    provokes: tuple[str, ...] = ()
    hazardous: bool = False

    @property
    def is_safe(self) -> bool:
        return not (self.provokes or self.hazardous)


class Router:
    def __init__(self, turn: Turn, mover: str, outlook: positions.Outlook | None = None) -> None:
        self._turn, self._mover = turn, mover
        self.start = positions.place_of(turn, mover)
        self.footing = positions.Footing(turn, mover, outlook or positions.outlook_of(turn, mover))
        self._threats = Threats(turn, mover, self.footing.others)
        self._hazards = positions.hazards(turn, mover)

    def to(self, goal: Space, reach: int, budget: int, most: float = math.inf) -> Route | None:
        """To within reach of a space, and in sight of it, by no more than `most` feet."""
        footing = self.footing

        def left(space: Space) -> int:
            return max(0, space.feet_to(goal) - reach)

        def will_do(space: Space) -> bool:
            return footing.can_stop(space) and not footing.walls.hides(space, goal)

        margin, size = reach // FEET, self.start.size
        around = Space(
            goal.x - margin - size, goal.y - margin - size, goal.size + 2 * margin + size + 1
        )
        spaces = map(footing.space_at, around.squares())
        beset = not any(not left(space) and footing.can_stop(space) for space in spaces)
        return None if beset else self._safest(left, will_do, budget, most)

    def onto(self, corner: Square, budget: int) -> Route | None:
        """Until the top left of its space is there."""
        return self._safest(
            lambda space: Space(*space.corner).feet_to(Space(*corner)),
            self.footing.can_stop,
            budget,
            math.inf,
        )

    def out_of_harm(self, budget: int) -> Route:
        """The shortest way off a hazard that provokes nothing."""
        clear = (way for way in self._in_range(budget) if not self._is_hazardous(way.end))
        routes = (self._route(way.steps()) for way in clear)
        return next((route for route in routes if not route.provokes), Route())

    def roundabout(self, goal: Space, reach: int, budget: int) -> Route | None:
        return self.to(goal, reach, budget, self.start.feet_to(goal) + ROUNDABOUT)

    def towards(self, goal: Space, reach: int, budget: int) -> Route:
        """As much of the way as it can pay for. With no way, as near as it can get."""
        if route := self.roundabout(goal, reach, budget):
            return self.within(route, budget)
        return self.nearer(goal, budget)

    def nearer(self, goal: Space, budget: int) -> Route:
        nearest = min(self._in_range(budget), key=lambda way: way.end.feet_to(goal))
        return self._route(nearest.steps())

    def along(self, heading: Square, budget: int) -> Route:
        """Straight on, as far as it can go."""
        (x, y), (across, down) = self.start.corner, heading
        corners = ((x + across * n, y + down * n) for n in range(1, 1 + budget // FEET))
        line = map(self.footing.space_at, corners)
        open_steps = takewhile(lambda step: self._can_take(*step), pairwise([self.start, *line]))
        return self.within(self._route([there for _, there in open_steps]), budget)

    def away_from(self, feared: list[Space], budget: int) -> Route:
        def worth(way: Way) -> tuple[bool, int]:
            nearest = min(map(way.end.feet_to, feared), default=0)
            return self._hazards.isdisjoint(way.end.squares()), nearest

        return self._route(max(self._in_range(budget), key=worth).steps())

    def away_from_enemies(self, budget: int) -> Route:
        others = self.footing.others.items()
        foes = [s for key, s in others if not creatures.same_side(self._turn, key, self._mover)]
        return self.away_from(foes, budget)

    def within(self, route: Route, budget: int) -> Route:
        """As much of a route as ends on a free space and can be paid for."""
        spaces = list(map(self.footing.space_at, route.steps))
        feet = end = 0
        for count, (here, there) in enumerate(pairwise([self.start, *spaces]), 1):
            feet += self.footing.cost(here, there) or 0
            if feet <= budget and self.footing.can_stop(there):
                end = count
        return self._route(spaces[:end])

    def _safest(
        self,
        left: Callable[[Space], int],
        will_do: Callable[[Space], bool],
        budget: int,
        most: float,
    ) -> Route | None:
        """The safe way to where no feet are `left`, unless only another can be paid for."""

        def search(toll: Callable[[Space, Space], int | None], slack: int) -> Route | None:
            for way in ways(self.footing.exits, self.start, toll, left):
                if way.weight + left(way.end) > most + slack:
                    break
                if not left(way.end) and will_do(way.end):
                    return self._route(way.steps())
            return None

        careful = search(self._careful, DETOUR + 1)
        if careful and careful.feet > budget:
            direct = search(self.footing.cost, 1) if left(self.start) <= budget else None
            return direct if direct and direct.feet <= budget else careful
        return careful

    def _in_range(self, budget: int) -> Iterator[Way]:
        found = ways(self.footing.exits, self.start, self.footing.cost)
        near = takewhile(lambda way: int(way.weight) <= budget, found)
        return (way for way in near if not way.before or self.footing.can_stop(way.end))

    def _can_take(self, here: Space, there: Space) -> bool:
        return self.footing.admits(here, there) and self.footing.cost(here, there) is not None

    def _careful(self, here: Space, there: Space) -> int | None:
        cost = self.footing.cost(here, there)
        risky = self._is_hazardous(there) or self._threats.left_by(here, there)
        return cost and cost + DETOUR * bool(risky)

    def _is_hazardous(self, space: Space) -> bool:
        return bool(self._hazards) and not self._hazards.isdisjoint(space.squares())

    def _route(self, spaces: list[Space]) -> Route:
        steps = list(pairwise([self.start, *spaces]))
        return Route(
            steps=tuple(space.corner for space in spaces),
            feet=sum(self.footing.cost(*step) or 0 for step in steps),
            provokes=tuple(
                dict.fromkeys(f for step in steps for f in self._threats.left_by(*step))
            ),
            hazardous=any(map(self._is_hazardous, spaces)),
        )
