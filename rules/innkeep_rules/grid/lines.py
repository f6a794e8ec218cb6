"""Walls as lines: where the grid cuts them, and the squares that they run by."""

import math
from itertools import pairwise

from innkeep_rules.kernel import mind_the_time

from .board import MOST_SIDE, Wall
from .squares import Point, Square

_NUDGES = (-0.4, 0.4)
"""An imported wall is seldom just on the grid."""


def beside(wall: Wall) -> list[Square]:
    """The squares that meet at its middle."""
    x, y = (wall[0] + wall[2]) / 2, (wall[1] + wall[3]) / 2
    return [(math.floor(x + east), math.floor(y + south)) for east in _NUDGES for south in _NUDGES]


def cut_up(wall: Wall, box: tuple[int, int, int, int] = (0, 0, MOST_SIDE, MOST_SIDE)) -> list[Wall]:
    """In order, cut at each line of the grid within a box's left, top, right and bottom."""
    mind_the_time()
    (x, y, to_x, to_y), (left, top, right, bottom) = wall, box

    def along(part: float) -> Point:
        return round(x + (to_x - x) * part, 6), round(y + (to_y - y) * part, 6)

    cuts = {0.0, 1.0, *_crossings(x, to_x, left, right), *_crossings(y, to_y, top, bottom)}
    return [(*start, *end) for start, end in pairwise(map(along, sorted(cuts))) if start != end]


def _crossings(start: float, end: float, least: int, most: int) -> list[float]:
    """How far from start to end each line of the grid lies."""
    first, last = math.floor(min(start, end)) + 1, math.ceil(max(start, end)) - 1
    lines = range(max(first, least), min(last, most) + 1)
    return [round((line - start) / (end - start), 12) for line in lines]
