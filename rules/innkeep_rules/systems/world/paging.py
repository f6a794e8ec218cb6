"""Which page of the card is open, and which part of a long one."""

from collections.abc import Callable, Sequence, Sized
from typing import NamedTuple, TypeVar

from innkeep_rules.kernel import READ, Intent, Socket, Turn

T = TypeVar("T")

ON_A_LEAF = 25
"""As many as a menu holds."""


class Leaf(NamedTuple):
    """One part of a page whose lists are too long for a menu."""

    number: int
    among: int

    def of(self, items: Sequence[T]) -> Sequence[T]:
        """A shorter list stays at its last part."""
        start = min(self.number, _last_leaf(items)) * ON_A_LEAF
        return items[start : start + ON_A_LEAF]


class ShowRoom(Intent):
    """The card again, for the shell. It is no tap, so it keeps nobody present."""

    policy = READ

    page: str = ""
    about: str = ""
    leaf: int = 0
    scene: str = ""
    """Where the page was opened. One who has been moved since is shown the main page."""

    def leaf_for(self, *lists: Sized) -> Leaf:
        last = max(map(_last_leaf, lists))
        return Leaf(max(0, min(self.leaf, last)), last + 1)


PAGES = Socket[str, Callable[[Turn, str, ShowRoom], None]]()
"""By name, what emits the lower half of the card, given the character and what it asked for."""


def _last_leaf(items: Sized) -> int:
    return max(0, len(items) - 1) // ON_A_LEAF
