"""Cutting walls at the edges of squares."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from innkeep_rules.grid import Point, Square, Wall

from .window import Window


def pieces(wall: Wall, window: Window, shown: Callable[[Square], bool]) -> Iterator[Wall]:
    """The stretches of a wall that run through or along shown squares of a window.

    It takes time by the wall's length, where clipping to a polygon would by the fog's raggedness.
    """
    x, y, to_x, to_y = wall
    if max(x, to_x) < window.left or min(x, to_x) > window.right:
        return
    if max(y, to_y) < window.top or min(y, to_y) > window.bottom:
        return

    def along(part: float) -> Point:
        return round(x + (to_x - x) * part, 6), round(y + (to_y - y) * part, 6)

    def is_shown(stretch: tuple[float, float]) -> bool:
        columns, rows = ({math.floor(at), math.ceil(at) - 1} for at in along(sum(stretch) / 2))
        return any(window.holds((c, r)) and shown((c, r)) for c in columns for r in rows)

    across = _crossings(x, to_x, window.left, window.right)
    cuts = sorted({0.0, 1.0, *across, *_crossings(y, to_y, window.top, window.bottom)})
    for kept, run in groupby(pairwise(cuts), is_shown):
        stretches = list(run)
        start, end = along(stretches[0][0]), along(stretches[-1][1])
        if kept and start != end:
            yield (*start, *end)


def _crossings(start: float, end: float, least: int, most: int) -> list[float]:
    """How far from start to end each line of the grid lies."""
    first, last = math.floor(min(start, end)) + 1, math.ceil(max(start, end)) - 1
    lines = range(max(first, least), min(last, most) + 1)
    return [round((line - start) / (end - start), 12) for line in lines]
