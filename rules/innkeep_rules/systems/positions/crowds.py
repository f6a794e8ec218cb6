"""Who stands on each square, and whether that leaves room for one more (SRD p14)."""

from collections import defaultdict
from collections.abc import Container

from innkeep_rules.grid import Space, Square
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats

from .ground import spaces

TINY = 0
_TINY_TO_A_SQUARE = 4


def category_of(turn: Turn, creature: str) -> int:
    """Its size, counting up from Tiny."""
    return stats.profile(turn, creature).value("size")


class Crowd:
    """Everyone on the map but one creature, and any that it ignores."""

    def __init__(self, turn: Turn, creature: str, ignored: Container[str] = ()) -> None:
        self._turn, self._creature = turn, creature
        self.spaces = {key: space for key, space in spaces(turn).items() if key not in ignored}
        self.own_space = self.spaces.pop(creature, None)
        self._on: defaultdict[Square, list[str]] = defaultdict(list)
        if not self._is_intangible(creature):
            for other, space in self.spaces.items():
                for square in space.squares():
                    self._on[square].append(other)

    def within(self, space: Space) -> list[str]:
        there = (other for square in space.squares() for other in self._on.get(square, ()))
        return [other for other in there if not self._is_intangible(other)]

    def has_room(self, space: Space) -> bool:
        if not (there := self.within(space)):
            return True
        sizes = (category_of(self._turn, each) for each in (self._creature, *there))
        return len(there) < _TINY_TO_A_SQUARE and all(size == TINY for size in sizes)

    def _is_intangible(self, creature: str) -> bool:
        """Such a one shares a space with anyone."""
        return "intangible" in stats.profile(self._turn, creature).tags
