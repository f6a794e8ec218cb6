"""Where a board's walls and ground let a creature stand and step."""

from functools import cached_property
from itertools import compress

from innkeep_rules.vocabulary import Shape

from .board import Board, Door, Terrain
from .caching import cached
from .libraries import np, shapely
from .paths import ways
from .shapes import covered
from .sight import Sightlines
from .squares import Space, Square, between

_CORNERED = frozenset({Terrain.SOLID, Terrain.HIGH})
_UNWALKABLE = _CORNERED | {Terrain.GAP}
_CHUNK = 12
_ONWARD = ((1, 0), (0, 1), (1, 1), (-1, 1))


class Walls(Sightlines):
    """No step cuts a corner (p13)."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._barred = cached(self._barred_steps, None)
        self.exits = cached(self._exits, 2048)
        self.fits = cached(self._fits, 2048)
        self.squeezed = cached(self._squeezed, 2048)
        self.covered = cached(self._covered, 128)
        self.outward = cached(self._outward, 32)

    @cached_property
    def ajar(self) -> "Walls | None":
        """As they would be with every door open that anyone can open, if any such is shut."""
        shut = set(filter(_is_only_shut, self.board.doors))
        return Walls(self.board.refitted(shut, open=True)) if shut else None

    def door_across(self, start: Space, end: Space) -> Door | None:
        """The shut one, neither locked nor secret, that a step would go through."""
        across, down = end.x - start.x, end.y - start.y
        centres = np.array(Space(start.x, start.y, min(start.size, end.size)).squares()) + 0.5
        swept = shapely.multilinestrings(
            np.stack((centres, centres + np.array((across, down))), axis=1)
        )
        shut = [door for door in self.board.doors if _is_only_shut(door)]
        lines = shapely.linestrings(np.array([door.wall for door in shut]).reshape(-1, 2, 2))
        return next(compress(shut, np.ravel(shapely.intersects(swept, lines))), None)

    def _covered(self, shape: Shape, user: Space, aim: tuple[Square, ...]) -> frozenset[Square]:
        return frozenset(covered(self, shape, user, aim))

    def _outward(self, start: Square, most: int, *, through_walls: bool = False) -> list[Square]:
        """So many of the squares around one, nearest first."""

        def anywhere(space: Space) -> list[Space]:
            return [each for each in space.around() if self.board.holds(each.corner)]

        found = ways(anywhere if through_walls else self.exits, Space(*start), most=most)
        return [way.end.corner for way in found]

    def _fits(self, space: Space, *, flying: bool = False) -> bool:
        """Whether a space has ground to be on, and no wall through it."""
        closed = _CORNERED if flying else _UNWALKABLE
        if space.size == 1:
            return self.board.terrain(space.corner) not in closed
        inner = Space(space.x, space.y, space.size - 1).squares() if self._thin else ()
        return all(self.board.terrain(s) not in closed for s in space.squares()) and not any(
            self._parts((x, y), (x + 1, y + 1)) or self._parts((x + 1, y), (x, y + 1))
            for x, y in inner
        )

    def _squeezed(self, space: Space) -> Space:
        """p181: where its own space does not fit, a creature takes up one a size smaller."""
        roomy = space.size == 1 or self.fits(space, flying=True)
        return space if roomy else Space(space.x, space.y, space.size - 1)

    def _exits(self, start: Space, flying: bool = False, size: int = 1) -> tuple[Space, ...]:
        """The spaces that one step can reach, for a creature of this size when not squeezed."""
        ends = (self.squeezed(space) for space in Space(start.x, start.y, size).around())
        return tuple(e for e in ends if self.fits(e, flying=flying) and self._is_open(start, e))

    def _is_open(self, start: Space, end: Space) -> bool:
        across, down, size = end.x - start.x, end.y - start.y, min(start.size, end.size)
        # Only at its two outer corners can a diagonal brush ground that it is on at neither end.
        x, y = start.x + (size - 1) * (across > 0), start.y + (size - 1) * (down > 0)
        back_x, back_y = start.x + (size - 1) * (across < 0), start.y + (size - 1) * (down < 0)
        brushed = ((x + across, back_y), (back_x, y + down)) if across and down else ()
        if not _CORNERED.isdisjoint(map(self.board.terrain, brushed)):
            return False
        squares = Space(start.x, start.y, size).squares() if self._thin else ()
        return not any(self._parts((x, y), (x + across, y + down)) for x, y in squares)

    def _parts(self, one: Square, other: Square) -> bool:
        """Whether a wall or a shut door lies between two squares that touch."""
        if (other[1], other[0]) < (one[1], one[0]):
            one, other = other, one
        return (one, other) in self._barred(one[0] // _CHUNK, one[1] // _CHUNK)

    def _barred_steps(self, across: int, down: int) -> set[tuple[Square, Square]]:
        left, top = across * _CHUNK, down * _CHUNK
        squares = between((left, top), (left + _CHUNK - 1, top + _CHUNK - 1))
        steps = [((x, y), (x + dx, y + dy)) for x, y in squares for dx, dy in _ONWARD]
        centres = np.array(steps) + 0.5
        stopped = self.crossed(centres[:, 0], centres[:, 1])
        return {steps[place] for place in np.flatnonzero(stopped)}


def _is_only_shut(door: Door) -> bool:
    return not (door.open or door.locked or door.secret)
