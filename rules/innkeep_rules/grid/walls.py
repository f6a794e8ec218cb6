"""What a board's walls, shut doors and solid ground stand in the way of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from .board import Board, Door, Terrain, Wall
from .squares import FEET, Point, Space, Square, between

SIGHT = 24
"""How many squares away the fog is lifted."""

_CORNERED = frozenset({Terrain.SOLID, Terrain.HIGH})
_UNWALKABLE = _CORNERED | {Terrain.GAP}
_GLIMPSE = 2
_CHUNK = 12
_ONWARD = ((1, 0), (0, 1), (1, 1), (-1, 1))
_CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])


class Walls:
    """A line that only touches a wall is stopped by it, so no step cuts a corner (p13)."""

    def __init__(self, board: Board) -> None:
        self.board = board
        thin = [*board.walls, *(door.wall for door in board.doors if not door.open)]
        self._has_thin = bool(thin)
        ends = np.array([*thin, *_outlines(board)], dtype=float).reshape(-1, 2, 2)
        self._lines = shapely.multilinestrings(ends) if len(ends) else None
        shapely.prepare(self._lines)
        self._barred = lru_cache(maxsize=None)(self._barred_steps)
        self.corners_hidden = lru_cache(maxsize=1024)(self._corners_hidden)
        self.exits = lru_cache(maxsize=2048)(self._exits)
        self.squeezed = lru_cache(maxsize=2048)(self._squeezed)
        self.seen_from = lru_cache(maxsize=64)(self._seen_from)

    @cached_property
    def ajar(self) -> "Walls":
        """As they would be with every door open that anyone can open."""
        doors = tuple(d._replace(open=True) if _is_only_shut(d) else d for d in self.board.doors)
        return self if doors == self.board.doors else Walls(self.board.but(doors=doors))

    def crossed(self, starts: ArrayLike, ends: ArrayLike) -> NDArray[np.bool_]:
        """For each pair of points, whether a wall lies between them."""
        pairs = np.stack(np.broadcast_arrays(starts, ends), axis=-2).astype(float)
        if self._lines is None or not pairs.size:
            return np.zeros(pairs.shape[:-2], dtype=bool)
        return np.asarray(shapely.intersects(self._lines, shapely.linestrings(pairs)))

    def reached_from(self, origin: Point, squares: Sequence[Square]) -> list[Square]:
        """Those whose centres have a clear line to a point."""
        stopped = self.crossed(origin, np.array(squares).reshape(-1, 2) + 0.5)
        return [square for square, no in zip(squares, stopped, strict=True) if not no]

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

    def sees(self, eye: Space, squares: Iterable[Square]) -> bool:
        """Whether it has a line to any of them, within sight."""
        near = [square for square in squares if eye.feet_to(Space(*square)) <= SIGHT * FEET]
        return bool(self.reached_from(eye.centre, near))

    def _corners(self, centres: ArrayLike, size: int = 1) -> NDArray[np.float64]:
        """Where a wall runs through a space, its centre stands in for the corners beyond."""
        middles = np.asarray(centres, dtype=float)[..., np.newaxis, :]
        corners = middles + _CORNERS * (size / 2 - 0.1)
        return np.where(self.crossed(middles, corners)[..., np.newaxis], middles, corners)

    def _corners_hidden(self, eye: Space, target: Space) -> int:
        """Of a target's four corners, from whichever corner of `eye` sees most of them."""
        if self._lines is None:
            return 0
        starts, ends = (self._corners(space.centre, space.size) for space in (eye, target))
        return int(self.crossed(starts[:, np.newaxis], ends).sum(axis=1).min())

    def hides(self, eye: Space, target: Space) -> bool:
        return self.corners_hidden(eye, target) == len(_CORNERS)

    def fits(self, space: Space, *, flying: bool = False) -> bool:
        """Whether a space has ground to be on, and no wall through it."""
        closed = _CORNERED if flying else _UNWALKABLE
        if space.size == 1:
            return self.board.terrain(space.corner) not in closed
        inner = Space(space.x, space.y, space.size - 1).squares()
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
        ends = (self._squeezed(space) for space in Space(start.x, start.y, size).around())
        return tuple(e for e in ends if self.fits(e, flying=flying) and self._is_open(start, e))

    def _is_open(self, start: Space, end: Space) -> bool:
        terrain, across, down = self.board.terrain, end.x - start.x, end.y - start.y
        for x, y in Space(start.x, start.y, min(start.size, end.size)).squares():
            beside = (terrain((x + across, y)), terrain((x, y + down))) if across and down else ()
            if not _CORNERED.isdisjoint(beside) or self._parts((x, y), (x + across, y + down)):
                return False
        return True

    def _parts(self, one: Square, other: Square) -> bool:
        """Whether a wall or a shut door lies between two squares that touch."""
        if not self._has_thin:
            return False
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

    def _seen_from(self, eye: Space) -> int:
        """One bit for each square. Solid ground is seen where a square beside it is."""
        board = self.board
        left, top = max(0, eye.x - SIGHT), max(0, eye.y - SIGHT)
        right = min(board.width, eye.x + eye.size + SIGHT)
        bottom = min(board.height, eye.y + eye.size + SIGHT)
        down, across = np.mgrid[top:bottom, left:right]
        centres = np.stack((across, down), axis=-1) + 0.5
        solid = np.array([list(row[left:right]) for row in board.rows[top:bottom]]) == Terrain.SOLID
        clear = ~self.crossed(eye.centre, centres)
        # At arm's length a glimpse round a corner will do, as it does for an attack.
        close = abs(centres - eye.centre).max(axis=-1) < eye.size / 2 + _GLIMPSE
        if (shaded := close & ~clear & ~solid).any():
            eyes = self._corners(eye.centre, eye.size).reshape(-1, 1, 1, 2)
            clear[shaded] = ~self.crossed(eyes, self._corners(centres[shaded])).all(axis=(0, 2))
        seen = np.zeros((board.height, board.width), dtype=bool)
        seen[top:bottom, left:right] = clear | (_spread(clear) & solid)
        return int.from_bytes(np.packbits(seen, bitorder="little").tobytes(), "little")


def _spread(squares: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """These, and those beside them."""
    rows = np.pad(squares, 1)
    rows = rows[:-2] | rows[1:-1] | rows[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]


def _is_only_shut(door: Door) -> bool:
    return not (door.open or door.locked or door.secret)


def _outlines(board: Board) -> Iterator[Wall]:
    for y, row in enumerate(board.rows):
        for run in re.finditer(f"{Terrain.SOLID}+", row):
            left, right = run.span()
            yield from ((left, edge, right, edge) for edge in (y, y + 1))
            yield from ((edge, y, edge, y + 1) for edge in (left, right))
