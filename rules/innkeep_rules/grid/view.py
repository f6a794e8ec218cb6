"""A map as one viewer may see it. Pictures and their text are made from this alone."""

from typing import Literal, NamedTuple

from innkeep_rules.kernel import Value

from .board import Board
from .squares import Space, Square


class Token(NamedTuple):
    name: str
    space: Space
    side: Literal["party", "enemy"]
    health: float
    """From 0 to 1. For players, an enemy's is 1, 0.5 or 0."""
    state: str
    """Its health in a word."""
    current: bool = False
    unseen: bool = False
    """Only a GM's view has these."""


class Marking(NamedTuple):
    name: str
    kind: Literal["zone", "aim", "path", "trap"]
    squares: tuple[Square, ...]
    """A path's are in order."""


Palette = Literal["fresh", "lush", "russet", "snow", "wet", "dry", "indoors"]
Sight = Literal[
    "decor", "bridge", "landmark", "point", "warp", "locked",
    "soil", "tilled", "watered", "growing", "ripe", "dead",
]  # fmt: skip


class Patch(NamedTuple):
    kind: Sight
    at: Square
    size: tuple[int, int] = (1, 1)
    label: str = ""


class Scenery(NamedTuple):
    """The look of a place in the world. Later patches lie over earlier ones."""

    palette: Palette
    patches: tuple[Patch, ...] = ()


class MapView(Value):
    board: Board
    """For players, a secret door is among the walls."""
    tokens: tuple[Token, ...] = ()
    markings: tuple[Marking, ...] = ()
    fog: tuple[str, ...] = ()
    """Rows of `#` for never seen, `-` for seen before and `.` for in sight. Empty with no fog."""
    for_gm: bool = False
    """A GM's picture shows what lies under the fog."""
    scenery: Scenery | None = None
