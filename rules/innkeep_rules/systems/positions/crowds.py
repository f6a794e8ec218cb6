"""Who stands on each square, and whether that leaves room for one more (SRD p14)."""

from collections.abc import Iterable, Iterator
from itertools import filterfalse

from innkeep_rules.grid import Space, Square
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats

from .layout import layout

TINY = 0
_TINY_TO_A_SQUARE = 4


def category_of(turn: Turn, creature: str) -> int:
    """Its size, counting up from Tiny."""
    return stats.profile(turn, creature).value("size")


class Crowd:
    """Everyone on the map but one creature, and any that it ignores."""

    def __init__(self, turn: Turn, creature: str, ignored: Iterable[str] = ()) -> None:
        self._turn, self._creature = turn, creature
        placed, left_out = layout(turn), {creature, *ignored}
        self.spaces = placed.spaces.copy()
        for each in left_out:
            self.spaces.pop(each, None)
        # One that is intangible shares a space with anyone.
        is_intangible = "intangible" in stats.profile(turn, creature).tags
        self._on = {} if is_intangible else placed.without(left_out.union(placed.intangible))

    def within(self, space: Space) -> list[str]:
        """Each once for every square that it has there."""
        on = self._on
        return [other for square in space.squares() if square in on for other in on[square]]

    def vacant(self, squares: Iterable[Square]) -> Iterator[Square]:
        return filterfalse(self._on.__contains__, squares)

    def has_room(self, space: Space) -> bool:
        there = self.within(space)
        if not there or category_of(self._turn, self._creature) != TINY:
            return not there
        sizes = (category_of(self._turn, each) for each in there)
        return len(there) < _TINY_TO_A_SQUARE and all(size == TINY for size in sizes)
