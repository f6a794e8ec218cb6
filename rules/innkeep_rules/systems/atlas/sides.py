"""The sides of squares, and the walls that run along them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Literal, get_args

from innkeep_rules.grid import DIRECTIONS, Square, Wall
from innkeep_rules.grid.libraries import shapely
from innkeep_rules.kernel import mind_the_time

Side = Literal["north", "east", "south", "west", "all"]


def outline(squares: Collection[Square], side: Side) -> list[Wall]:
    """The edge of a region that faces one way, or all of it, in as few lines as will do."""
    inside = set(squares)
    found: list[Wall] = []
    for facing in get_args(Side)[:-1] if side == "all" else (side,):
        across, down = DIRECTIONS[facing]
        places = defaultdict(list)
        for x, y in inside:
            if (x + across, y + down) not in inside:
                line, place = (x + (across > 0), y) if across else (y + (down > 0), x)
                places[line].append(place)
        for line in sorted(places):
            runs = _runs(places[line])
            found += [(line, a, line, b) if across else (a, line, b, line) for a, b in runs]
    return found


class Strip:
    """All within half a square of some lines, since an imported wall is seldom on the grid."""

    def __init__(self, lines: Sequence[Wall]) -> None:
        level = [(a, y - 0.5, b, y + 0.5) for a, y, b, end in lines if y == end]
        upright = [(x - 0.5, a, x + 0.5, b) for x, a, end, b in lines if x == end]
        self._level, self._upright = (
            shapely.union_all([shapely.box(*each) for each in boxes]) for boxes in (level, upright)
        )
        self._both = self._level | self._upright
        self._bounds = self._both.bounds

    def beyond(self, wall: Wall) -> list[Wall]:
        """What is left of a wall. One that only meets the lines at an angle is left whole."""
        x1, y1, x2, y2 = wall
        left, top, right, bottom = self._bounds
        if max(x1, x2) < left or min(x1, x2) > right or max(y1, y2) < top or min(y1, y2) > bottom:
            return [wall]
        mind_the_time()
        lean = abs(x2 - x1) - abs(y2 - y1)
        strip = self._level if lean > 0 else self._upright if lean < 0 else self._both
        line = shapely.LineString([(x1, y1), (x2, y2)])
        if not line.intersects(strip) or not line.intersection(strip).length:
            return [wall]
        ends = (part.coords for part in shapely.get_parts(line - strip) if part.length)
        return [(*each[0], *each[-1]) for each in ends]

    def holds(self, wall: Wall) -> bool:
        return self.beyond(wall) != [wall]


def _runs(places: list[int]) -> Iterator[tuple[int, int]]:
    for _, pairs in groupby(enumerate(sorted(places)), key=lambda pair: pair[1] - pair[0]):
        run = [place for _, place in pairs]
        yield run[0], run[-1] + 1
