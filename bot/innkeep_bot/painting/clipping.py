"""The parts of walls that a viewer may be shown."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby

from innkeep_rules.grid import Square, Wall, cut_up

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

    def is_shown(piece: Wall) -> bool:
        middle = (piece[0] + piece[2]) / 2, (piece[1] + piece[3]) / 2
        columns, rows = ({math.floor(at), math.ceil(at) - 1} for at in middle)
        return any(window.holds((c, r)) and shown((c, r)) for c in columns for r in rows)

    for kept, run in groupby(cut_up(wall, window), is_shown):
        if kept:
            stretch = list(run)
            yield (*stretch[0][:2], *stretch[-1][2:])
