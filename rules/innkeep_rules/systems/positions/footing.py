"""What each step costs one creature, and where it may not go (SRD p14, p179-182)."""

from innkeep_rules.grid import FEET, Space, Square, Terrain
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context

from . import fog
from .ground import obstacles, spaces, walls

_DIFFICULT = (Terrain.ROUGH, Terrain.WATER, Terrain.LOW)
_TINY = 0


class Footing:
    """With `as_known`, a character's is what its player can tell, so a path gives nothing away."""

    def __init__(self, turn: Turn, mover: str, *, as_known: bool = False) -> None:
        self._walls = walls(turn)
        as_known = as_known and bool(turn.get(Creature, mover).owner)
        self.known = fog.known(turn) if as_known else fog.EVERYWHERE
        unseen = fog.unseen(turn) if as_known else ()
        self.others = {k: s for k, s in spaces(turn).items() if k != mover and k not in unseen}
        self.dragged = [other for other in self.others if _holds(turn, mover, other)]
        self.flying = bool(stats.read(turn, mover, ("flight",)).sources("allowed"))
        self._nimble = bool(stats.read(turn, mover, ("difficult_terrain",)).sources("immunity"))
        self._feared = [
            space
            for other, space in self.others.items()
            if stats.is_blocked(turn, mover, "approach", Context(actor=mover, target=other))
        ]
        size = _size(turn, mover)
        heavy = any(max(_TINY, size - 2) < _size(turn, other) for other in self.dragged)
        self._burden = heavy + ("prone" in stats.profile(turn, mover).tags)
        self._taken: set[Square] = set()
        self._closed: set[Square] = set()
        self._prices: dict[Space, int | None] = {}
        self._costs: dict[Square, int] = {}
        for other in self.others.keys() - self.dragged:
            self._mind(turn, mover, other)
        for obstacle in obstacles(turn, mover):
            if "movement" in obstacle.blocks:
                self._closed.update(obstacle.squares)
            for square in obstacle.squares if obstacle.cost > 1 else ():
                self._costs[square] = max(obstacle.cost, self._costs.get(square, 1))

    def exits(self, here: Space) -> tuple[Space, ...]:
        return self._walls.exits(here, self.flying)

    def admits(self, here: Space, there: Space) -> bool:
        """Whether it could be moved there, willing or not."""
        return there in self.exits(here) and self._entering(there) is not None

    def cost(self, here: Space, there: Space) -> int | None:
        """Of a step through one of the exits, in feet. None if it cannot or will not take it."""
        for feared in self._feared:
            if there.feet_to(feared) < here.feet_to(feared):
                return None
        return self._entering(there)

    def _entering(self, space: Space) -> int | None:
        if space not in self._prices:
            squares, board, cost = space.squares(), self._walls.board, 1
            for square in squares:
                rough = not self.flying and board.terrain(square) in _DIFFICULT
                cost = max(cost, 1 + rough, self._costs.get(square, 1))
            is_open = self._closed.isdisjoint(squares) and (
                self.known == fog.EVERYWHERE
                or all(fog.has_square(board, self.known, square) for square in squares)
            )
            feet = FEET * ((1 if self._nimble and cost == 2 else cost) + self._burden)
            self._prices[space] = feet if is_open else None
        return self._prices[space]

    def can_stop(self, space: Space) -> bool:
        return self._taken.isdisjoint(space.squares())

    def _mind(self, turn: Turn, mover: str, other: str) -> None:
        squares, size = self.others[other].squares(), _size(turn, other)
        self._taken.update(squares)
        if size == _TINY or creatures.same_side(turn, mover, other):
            return
        if stats.is_able(turn, other) and abs(size - _size(turn, mover)) < 2:
            self._closed.update(squares)
        self._costs |= dict.fromkeys(squares, 2)


def _size(turn: Turn, creature: str) -> int:
    return stats.profile(turn, creature).value("size")


def _holds(turn: Turn, grappler: str, other: str) -> bool:
    known = stats.profile(turn, other)
    return "grappled" in known.tags and any(
        trait.key == "grappled" and trait.origin.source == grappler for trait in known.traits
    )
