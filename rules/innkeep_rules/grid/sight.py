"""Straight lines across a board, and the walls, shut doors and solid ground that stop them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from innkeep_rules.kernel import mind_the_time, take_time

from .board import SOLID_RUN, Board, Terrain, Wall
from .caching import cached
from .libraries import are_loaded, np, shapely
from .squares import FEET, Point, Space, Square

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

SIGHT = 24
"""How many squares away the fog is lifted."""

_GLIMPSE = 2
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Sightlines:
    """A line that only touches a wall is stopped by it."""

    def __init__(self, board: Board) -> None:
        if board.is_intricate or not are_loaded():
            take_time()
        mind_the_time()
        self.board = board
        self._thin = [*board.walls, *(door.wall for door in board.doors if not door.open)]
        ends = np.array([*self._thin, *_outlines(board)], dtype=float).reshape(-1, 2, 2)
        self._lines = shapely.multilinestrings(ends) if len(ends) else None
        shapely.prepare(self._lines)
        self.corners_hidden = cached(self._corners_hidden, 1024)
        self.seen_from = cached(self._seen_from, 64)

    def crossed(self, starts: ArrayLike, ends: ArrayLike) -> NDArray[np.bool_]:
        """For each pair of points, whether a wall lies between them."""
        mind_the_time()
        pairs = np.stack(np.broadcast_arrays(starts, ends), axis=-2).astype(float)
        if self._lines is None or not pairs.size:
            return np.zeros(pairs.shape[:-2], dtype=bool)
        return np.asarray(shapely.intersects(self._lines, shapely.linestrings(pairs)))

    def reached_from(self, origin: Point, squares: Sequence[Square]) -> list[Square]:
        """Those whose centres have a clear line to a point."""
        stopped = self.crossed(origin, np.array(squares).reshape(-1, 2) + 0.5)
        return [square for square, no in zip(squares, stopped, strict=True) if not no]

    def sees(self, eye: Space, squares: Iterable[Square]) -> bool:
        """Whether it has a line to any of them, within sight."""
        near = [square for square in squares if eye.feet_to(Space(*square)) <= SIGHT * FEET]
        return bool(self.reached_from(eye.centre, near))

    def _corners(self, centres: ArrayLike, size: int = 1) -> NDArray[np.float64]:
        """Where a wall runs through a space, its centre stands in for the corners beyond."""
        middles = np.asarray(centres, dtype=float)[..., np.newaxis, :]
        corners = middles + np.array(_CORNERS) * (size / 2 - 0.1)
        return np.where(self.crossed(middles, corners)[..., np.newaxis], middles, corners)

    def _corners_hidden(self, eye: Space, target: Space) -> int:
        """Of a target's four corners, from whichever corner of `eye` sees most of them."""
        if self._lines is None:
            return 0
        starts, ends = (self._corners(space.centre, space.size) for space in (eye, target))
        return int(self.crossed(starts[:, np.newaxis], ends).sum(axis=1).min())

    def hides(self, eye: Space, target: Space) -> bool:
        return self.corners_hidden(eye, target) == len(_CORNERS)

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


def _outlines(board: Board) -> Iterator[Wall]:
    for y, row in enumerate(board.rows):
        for run in SOLID_RUN.finditer(row):
            left, right = run.span()
            yield from ((left, edge, right, edge) for edge in (y, y + 1))
            yield from ((edge, y, edge, y + 1) for edge in (left, right))
