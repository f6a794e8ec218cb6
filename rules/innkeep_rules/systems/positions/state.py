from collections.abc import Callable, Collection, Iterable
from typing import Literal, NamedTuple

from innkeep_rules.grid import Board, Space, Square
from innkeep_rules.kernel import Event, Record, Signal, Socket, System, Turn
from innkeep_rules.systems.creatures import Creature

system = System(__package__)

NEAR = 5
APART = 30

Gait = Literal["walk", "forced", "teleport", "placed"]
Cover = Literal["half", "three-quarters", "total"]


class Position(Record):
    """Who a creature is next to, where there is no map."""

    noun = "position"
    restless = True

    foes: tuple[str, ...] = ()
    friends: tuple[str, ...] = ()


class Spot(Record):
    noun = "square"

    at: Square | None = None
    """The top left of its space, on its scene's map."""
    ran_from: Square | None = None
    """Where its latest move began, until it strikes or its turn ends."""


class Battlefield(Record):
    noun = "map"

    board: Board | None = None


class Fog(Record):
    """Sets of squares are one bit for each, in hexadecimal."""

    noun = "fog"

    on: bool = False
    known: str = "0"
    """All that the party has seen."""
    revealed: str = "0"
    """What counts as in sight wherever the party is."""


class Memory(Record):
    """The map as the party last saw each part of it, while that is not how the map is."""

    noun = "map"

    board: Board | None = None


class Lurkers(Record):
    """A scene's monsters that have the Hidden effect, so that no search is needed."""

    noun = "list of hidden creatures"

    ids: tuple[str, ...] = ()


class Moved(Event):
    creature: Creature
    how: Literal["approach", "withdraw", "stand", "push", "pull", "teleport", "dash", "walk"]
    other: Creature | None = None
    feet: int = 0
    to: str = ""
    """A square's name."""
    cut_short: bool = False


class Stepped(Signal):
    """A creature has changed squares. A listener that springs something calls `halt`."""

    creature: str
    before: Space | None
    after: Space | None
    how: Gait


class Engaged(Signal):
    """With no map, a creature has closed with another."""

    creature: str
    other: str


class Altered(Signal):
    """The ground, walls or doors of the scene's map have changed."""


class Relaid(Signal):
    """The scene's map has been changed for another, or for none."""


class Obstacle(NamedTuple):
    squares: frozenset[Square]
    cost: int = 1
    blocks: Collection[str] = ()
    cover: Cover | None = None
    follows: str = ""
    """The creature that it goes about with, and so would give away."""
    upwind: Space | None = None
    """A step in it that leads closer to this costs 5 feet more."""
    maker: str = ""


OBSTACLES = Socket[str, Callable[[Turn, str], Iterable[Obstacle]]]()
"""What lies on the map for now, as it bears on one creature."""

HAZARDS = Socket[str, Callable[[Turn, str], Iterable[Square]]]()
"""Squares that a creature knows to go round."""
