"""The squares that an area covers: those whose centres it holds, unless a wall is in the way."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, assert_never

from innkeep_rules.vocabulary import Shape

from .libraries import np
from .sight import Sightlines
from .squares import FEET, Point, Space, Square

if TYPE_CHECKING:
    from numpy.typing import NDArray

    _Floats = NDArray[np.float64]

_SLACK = 1e-6


def origin_of(shape: Shape, user: Space, aim: tuple[Square, ...]) -> Space:
    """Where an area spreads from."""
    return user if shape.from_self or not aim else Space(*aim[0])


def covered(walls: Sightlines, shape: Shape, user: Space, aim: tuple[Square, ...]) -> list[Square]:
    """`aim` is the square that it is centred on or pointed at. A wall can run between two."""
    board, origin = walls.board, origin_of(shape, user, aim)
    reach = (shape.feet + shape.width + abs(shape.spill)) // FEET + origin.size
    down, across = np.mgrid[
        max(0, origin.y - reach) : min(board.height, origin.y + reach + 1),
        max(0, origin.x - reach) : min(board.width, origin.x + reach + 1),
    ]
    x, y = across + 0.5 - origin.centre[0], down + 0.5 - origin.centre[1]
    inside = _holds(shape, user, aim, x, y)
    squares = list(zip(across[inside].tolist(), down[inside].tolist(), strict=True))
    return walls.reached_from(origin.centre, squares)


def line_between(start: Point, end: Point) -> list[Square]:
    """One square for each row or column that a line passes, from its start to its end."""
    across, down = end[0] - start[0], end[1] - start[1]
    count = max(1, round(max(abs(across), abs(down))))
    return [
        (math.floor(start[0] + across * step / count), math.floor(start[1] + down * step / count))
        for step in range(count + 1)
    ]


def straight_from(origin: Space, here: Space, count: int) -> list[Square]:
    """Each place of a space that is moved some squares away from another or, if negative, to it."""
    across, down = (mine - its for mine, its in zip(here.centre, origin.centre, strict=True))
    if not (count and (across or down)):
        return []
    stretch, (x, y) = count / max(abs(across), abs(down)), Space(*here.corner).centre
    return line_between((x, y), (x + across * stretch, y + down * stretch))[1:]


def _holds(
    shape: Shape, user: Space, aim: tuple[Square, ...], x: _Floats, y: _Floats
) -> NDArray[np.bool_]:
    """For centres that are `x` and `y` squares from the origin."""
    size, half_width, spill = shape.feet / FEET, shape.width / FEET / 2, shape.spill / FEET
    east, south = _heading((0, 0), _offset(user, aim[0]) if aim else (0, 0))
    if len(aim) > 1:
        east, south = _heading(aim[0], aim[1])
    along, aside = x * east + y * south, y * east - x * south
    beyond = along - (user.size - 1) / 2
    match shape.form:
        case "sphere":
            return np.hypot(x, y) <= size + _SLACK
        case "emanation":
            off = (np.maximum(0, abs(axis) - user.size / 2) for axis in (x, y))
            return np.hypot(*off) <= size + _SLACK
        case "cone":
            return _spans(beyond, size) & (abs(aside) <= beyond / 2 + _SLACK)
        case "line":
            return _spans(beyond, size) & _straddles(aside, half_width)
        case "cube":
            step = (size + user.size) / 2 * shape.from_self
            east, south = round(east), round(south)
            return _straddles(x - step * east, size / 2) & _straddles(y - step * south, size / 2)
        case "wall" if len(aim) > 1:
            length = min(size, math.dist(aim[0], aim[1]) + 1)
            back, down = _offset(user, aim[0])
            far_side = math.copysign(1, down * east - back * south)
            return _spans(along + 1, length) & _thick(aside, half_width, far_side * spill)
        case "wall":  # It faces its maker.
            return _straddles(aside, size / 2) & _thick(along, half_width, spill)
        case "ring":
            radius = min(size / 2, math.dist(*aim) if len(aim) > 1 else size) + 0.5
            # So thick that no diagonal step goes through it.
            hollow = np.hypot(abs(x) + 1 + max(0, -spill), abs(y) + 1 + max(0, -spill)) <= radius
            return (np.hypot(x, y) <= radius + max(0, spill)) & ~hollow
        case _:
            assert_never(shape.form)


def _offset(user: Space, square: Square) -> Point:
    """A square in one of a large creature's own rows or columns is straight ahead of it."""
    across, down = (
        its - mine for its, mine in zip(Space(*square).centre, user.centre, strict=True)
    )
    return across * (abs(across) > user.size / 2), down * (abs(down) > user.size / 2)


def _heading(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1, 0)


def _spans(along: _Floats, length: float) -> NDArray[np.bool_]:
    return (along > 0.5) & (along <= length + _SLACK)


def _thick(offset: _Floats, half: float, spill: float) -> NDArray[np.bool_]:
    return _straddles(offset - spill / 2, half + abs(spill) / 2)


def _straddles(offset: _Floats, half: float) -> NDArray[np.bool_]:
    """A centre on the edge counts on one side only, so that a 10-foot cube is two squares wide."""
    return (offset > _SLACK - half) & (offset <= half + _SLACK)
