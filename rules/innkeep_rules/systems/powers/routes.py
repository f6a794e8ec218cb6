"""Choosing a way across the map, from what the mover's player can see of it."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from innkeep_rules.grid import FEET, Space, Square, Toll, Way, between, ways
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, positions

from .reach import Threats

ROUNDABOUT = 90
"""How many feet out of its way a creature looks for a way to another."""
DETOUR = 30
"""How many feet out of its way a creature goes to spare itself a hazard or an attack."""
_MOST_SCANNED = 12
"""The steps in a move past which a look at every square in range is slower than a search."""


class Route(NamedTuple):
    steps: tuple[Square, ...] = ()
    feet: int = 0
    provokes: tuple[str, ...] = ()
    hazardous: bool = False

    @property
    def is_safe(self) -> bool:
        return not (self.provokes or self.hazardous)


class _Goal(NamedTuple):
    left: Callable[[Space], int]
    """The least that it is still off, in feet."""
    suits: Callable[[Space], bool]

    def is_met(self, space: Space) -> bool:
        return not self.left(space) and self.suits(space)


class Router:
    def __init__(self, turn: Turn, mover: str, outlook: positions.Outlook | None = None) -> None:
        self._turn, self._mover = turn, mover
        self.start = positions.place_of(turn, mover)
        self.footing = positions.Footing(turn, mover, outlook or positions.outlook_of(turn, mover))
        self._threats = Threats(turn, mover, self.footing)
        self._hazards = positions.hazards(turn, mover)

    def beside(self, goal: Space, reach: int, budget: int) -> Route | None:
        """To within reach of a space, and in sight of it."""
        aim = self._in_reach(goal, reach)
        return aim and self._safest(aim, budget, self.start.feet_to(goal) + ROUNDABOUT)

    def safely_beside(self, goal: Space, reach: int, budget: int) -> Route | None:
        """The same, if it can be paid for and risks nothing."""
        aim = self._in_reach(goal, reach)
        return aim and self._search(aim, self._riskless, budget)

    def onto(self, corner: Square, budget: int) -> Route | None:
        """Until the top left of its space is there."""
        aim = _Goal(lambda at: Space(*at.corner).feet_to(Space(*corner)), self.footing.can_stop)
        return self._safest(aim, budget, math.inf)

    def out_of_harm(self, budget: int) -> Route:
        """The shortest way off a hazard that provokes nothing."""
        clear = (way for way in self._in_range(budget) if not self._is_hazardous(way.end))
        routes = (self._route(way.steps()) for way in clear)
        return next((route for route in routes if not route.provokes), Route())

    def towards(self, goal: Space, reach: int, budget: int) -> Route:
        """As much of the way as it can pay for. With no way, as near as it can get."""
        if route := self.beside(goal, reach, budget):
            return self.within(route, budget)
        return self.nearer(goal, budget)

    def nearer(self, goal: Space, budget: int) -> Route:
        least, nearest = self._least_gap(goal, budget), Way(self.start)
        for way in self._in_range(budget):
            nearest = min(nearest, way, key=lambda each: each.end.feet_to(goal))
            if nearest.end.feet_to(goal) <= least:
                break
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

    def _in_reach(self, goal: Space, reach: int) -> _Goal | None:
        """None if every such space is taken, which a search would be long in finding out."""
        footing = self.footing
        aim = _Goal(
            lambda space: max(0, space.feet_to(goal) - reach),
            lambda space: footing.can_stop(space) and not footing.walls.hides(space, goal),
        )
        margin = reach // FEET + self.start.size
        around = Space(goal.x - margin, goal.y - margin, goal.size + 2 * margin).squares()
        spaces = (space for space in map(footing.space_at, around) if aim.is_met(space))
        return aim if any(footing.walls.fits(space, flying=True) for space in spaces) else None

    def _least_gap(self, goal: Space, budget: int) -> int:
        """It can get no nearer than this, which in a crush is quicker to tell than a way there."""
        (x, y, _), steps, footing = self.start, budget // FEET, self.footing
        if steps > _MOST_SCANNED:
            return 0
        gap = self.start.feet_to(goal)
        for space in map(footing.space_at, between((x - steps, y - steps), (x + steps, y + steps))):
            is_free = space.feet_to(goal) < gap and footing.can_stop(space)
            if is_free and footing.walls.fits(space, flying=True):
                gap = space.feet_to(goal)
        return gap

    def _safest(self, aim: _Goal, budget: int, most: float) -> Route | None:
        """The safe way, unless only another can be paid for."""
        careful = self._search(aim, self._careful, most + DETOUR)
        if careful and careful.feet > budget:
            return self._search(aim, self.footing.cost, budget) or careful
        return careful

    def _search(self, aim: _Goal, toll: Toll, most: float) -> Route | None:
        for way in ways(self.footing.exits, self.start, toll, aim.left):
            if int(way.weight) + aim.left(way.end) > most:
                break
            if aim.is_met(way.end):
                return self._route(way.steps())
        return None

    def _in_range(self, budget: int) -> Iterator[Way]:
        found = ways(self.footing.exits, self.start, self.footing.cost)
        near = takewhile(lambda way: int(way.weight) <= budget, found)
        return (way for way in near if not way.before or self.footing.can_stop(way.end))

    def _can_take(self, here: Space, there: Space) -> bool:
        return self.footing.admits(here, there) and self.footing.cost(here, there) is not None

    def _careful(self, here: Space, there: Space) -> int | None:
        cost = self.footing.cost(here, there)
        return cost and cost + DETOUR * self._is_risky(here, there)

    def _riskless(self, here: Space, there: Space) -> int | None:
        return None if self._is_risky(here, there) else self.footing.cost(here, there)

    def _is_risky(self, here: Space, there: Space) -> bool:
        return self._is_hazardous(there) or bool(self._threats.left_by(here, there))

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
