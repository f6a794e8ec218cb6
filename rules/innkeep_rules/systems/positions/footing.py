"""What each step costs one creature, and where it may not go (SRD p14, p179-182)."""

from functools import cached_property

from innkeep_rules.grid import FEET, Space, Square, Terrain, Walls
from innkeep_rules.kernel import Turn, steady
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import creatures, stats
from innkeep_rules.systems.stats import QUESTIONS, Context

from . import fog
from .crowds import TINY, Crowd, category_of
from .disguising import Outlook
from .ground import board_here, is_on_the_map, obstacles, place_of, size_of, walls
from .state import system

_DIFFICULT = frozenset({Terrain.ROUGH, Terrain.WATER, Terrain.LOW})


class Footing:
    """As things are or, with an `outlook`, as they seem, so that a path gives nothing away."""

    def __init__(self, turn: Turn, mover: str, outlook: Outlook | None = None) -> None:
        self._turn, self._mover, self._size = turn, mover, size_of(turn, mover)
        self.walls: Walls = outlook.walls if outlook else walls(turn)
        self._known = outlook.known if outlook else fog.EVERYWHERE
        unseen = outlook.unseen if outlook else set()
        self._crowd = Crowd(turn, mover, unseen)
        self.others = self._crowd.spaces
        self.dragged = [other for other in self.others if mover in _grapplers(turn, other)]
        flight = stats.read(turn, mover, ("flight",))
        self._flying = bool(flight.sources("allowed")) and not flight.sources("blocked")
        swims = stats.read(turn, mover, ("swimming",)).sources("allowed")
        self._difficult = _DIFFICULT - {Terrain.WATER} if swims else _DIFFICULT
        self._nimble = bool(stats.read(turn, mover, ("difficult_terrain",)).sources("immunity"))
        self._rules = edition(turn.catalogue.ruleset)
        heavy = self._drags_a_weight()
        halved = heavy and self._rules.dragging_halves_speed
        self._stride = 2 * FEET if halved else FEET
        self._burden = (heavy and not halved) + ("prone" in stats.profile(turn, mover).tags)
        self._obstacles = [each for each in obstacles(turn, mover) if each.follows not in unseen]
        if self._known != fog.EVERYWHERE:
            self._obstacles = [
                each._replace(squares=fog.evident(turn, each.maker, each.squares))
                for each in self._obstacles
            ]
        self._prices: dict[Space, int | None] = {}

    def space_at(self, corner: Square) -> Space:
        return self.walls.squeezed(Space(*corner, self._size))

    def exits(self, here: Space) -> tuple[Space, ...]:
        return self.walls.exits(here, self._flying, self._size)

    def admits(self, here: Space, there: Space) -> bool:
        """Whether it could be moved there, willing or not."""
        return there in self.exits(here) and self._price(there) is not None

    def cost(self, here: Space, there: Space) -> int | None:
        """Of a step through one of the exits, in feet. None if it cannot or will not take it."""
        for feared in self._feared:
            if there.feet_to(feared) < here.feet_to(feared):
                return None
        feet = self._prices[there] if there in self._prices else self._price(there)
        for wind in self._obstacles:
            closer = wind.upwind and there.feet_to(wind.upwind) < here.feet_to(wind.upwind)
            if feet and closer and not wind.squares.isdisjoint(there.squares()):
                return feet + FEET
        return feet

    def knows(self, square: Square) -> bool:
        return self._known == fog.EVERYWHERE or fog.has_square(
            self.walls.board, self._known, square
        )

    def can_stop(self, space: Space) -> bool:
        """Those whom it drags make way."""
        there = set(self._crowd.within(space))
        return there.issubset(self.dragged) or self._crowd.has_room(space)

    def _drags_a_weight(self) -> bool:
        """One that is two sizes smaller is none, nor in the 2024 rules is a Tiny one."""
        turn = self._turn
        light = category_of(turn, self._mover) - 2
        if not self._rules.dragging_halves_speed:
            light = max(TINY, light)
        heavy = any(category_of(turn, other) > light for other in self.dragged)
        return heavy and not stats.read(turn, self._mover, ("dragging",)).sources("immunity")

    @cached_property
    def _feared(self) -> list[Space]:
        turn, me = self._turn, self._mover
        places = [Space(*s) for o in self._obstacles if "approach" in o.blocks for s in o.squares]
        if "approach" not in stats.profile(turn, me).modifiers:
            return places
        return places + [
            space
            for other, space in self.others.items()
            if stats.is_blocked(turn, me, "approach", Context(actor=me, target=other))
        ]

    def _price(self, space: Space) -> int | None:
        times = self._difficulty(space)
        if times == 2 and self._nimble:
            times = 1
        self._prices[space] = feet = times and self._stride * (times + self._burden)
        return feet

    def _difficulty(self, space: Space) -> int | None:
        """What each foot there counts as. None if it cannot be entered."""
        board, squares = self.walls.board, space.squares()
        if self._known != fog.EVERYWHERE and not all(map(self.knows, squares)):
            return None
        rough = not self._flying and not self._difficult.isdisjoint(board.under(space))
        times = 2 if rough or space.size < self._size else 1
        for other in filter(self._hinders, set(self._crowd.within(space))):
            if self._bars(other):
                return None
            times = 2
        for each in self._obstacles:
            if not each.squares.isdisjoint(squares):
                if "movement" in each.blocks:
                    return None
                times = max(times, each.cost)
        return times

    def _hinders(self, other: str) -> bool:
        if other in self.dragged:
            return False
        if self._rules.every_creature_hinders:
            return True
        return self._is_foe(other) and category_of(self._turn, other) != TINY

    def _bars(self, other: str) -> bool:
        apart = abs(category_of(self._turn, other) - category_of(self._turn, self._mover))
        if apart >= 2 or not self._is_foe(other):
            return False
        if self._rules.every_creature_hinders:
            return "dead" not in stats.profile(self._turn, other).tags
        return stats.is_able(self._turn, other)

    def _is_foe(self, other: str) -> bool:
        return not creatures.same_side(self._turn, self._mover, other)


@system.plugs(QUESTIONS, "in-water")
def is_in_water(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    """With no map, one that swims better than it walks is taken to be."""
    if is_on_the_map(turn, subject):
        return Terrain.WATER in board_here(turn).under(place_of(turn, subject))
    block = stats.profile(turn, subject).block
    return block.swim > max(block.speed, block.fly)


@system.plugs(QUESTIONS, "grappling-me")
def is_grappling_me(turn: Turn, subject: str, me: str, _context: Context) -> bool:
    return subject in _grapplers(turn, me)


@steady
def _grapplers(turn: Turn, creature: str) -> list[str]:
    traits = stats.profile(turn, creature).traits
    return [trait.origin.source for trait in traits if trait.key == "grappled"]
