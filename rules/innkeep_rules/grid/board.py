"""A map as it is kept: its ground, walls and doors."""

import math
import re
from collections.abc import Container, Iterable
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from innkeep_rules.kernel import Model, Refused, take_time

from .squares import Space, Square, between, name_of, read_square

MOST_SIDE = 200
"""Limit on maps: squares on a side."""
MOST_WALLS = 20_000
"""Limit on maps: lengths of wall."""
MOST_WALL_LENGTH = 100_000
MOST_DOORS = 1000
"""Limit on maps: doors."""
_MANY_WALLS, _MANY_SQUARES = 4000, 2500

Coordinate = Annotated[float, Field(allow_inf_nan=False, ge=-10_000, le=10_000)]
Wall = tuple[Coordinate, Coordinate, Coordinate, Coordinate]
"""From one point to another, in squares."""


class Terrain(StrEnum):
    OPEN = "."
    ROUGH = ","
    """Difficult Terrain."""
    WATER = "~"
    """Difficult Terrain."""
    LOW = "o"
    """Difficult Terrain that gives Half Cover, such as a table."""
    HIGH = "O"
    """It cannot be entered, and gives Three-Quarters Cover."""
    GAP = "_"
    """It cannot be walked on, and hides nothing."""
    SOLID = "#"


SOLID_RUN = re.compile(f"{Terrain.SOLID}+")


class Door(NamedTuple):
    wall: Wall
    open: bool = False
    locked: bool = False
    secret: bool = False
    """Until it is opened, players take it for a wall."""


class Board(Model):
    """A map."""

    name: str = Field(default="", max_length=60)
    """What players see it called."""
    rows: tuple[str, ...] = Field(default=(), max_length=MOST_SIDE)
    """One character for each square: `.` open, `,` rough, `~` water, `o` low cover, `O` high cover,
    `_` gap or `#` solid."""
    walls: tuple[Wall, ...] = Field(default=(), max_length=MOST_WALLS)
    """Each runs between two corners, counted from 0, as `[x1, y1, x2, y2]`."""
    doors: tuple[Door, ...] = Field(default=(), max_length=MOST_DOORS)
    """Such as `{ wall = [6, 7, 6, 8], open = true }`. One can also be `locked` or `secret`."""
    picture: str = ""
    """The id of a stored image that covers the squares exactly."""
    start: Square | None = None
    """Where the party comes in."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if len(set(map(len, self.rows))) > 1 or self.width > MOST_SIDE:
            raise ValueError(f"Rows must be of one length, {MOST_SIDE} at most")
        if unknown := set("".join(self.rows)).difference(Terrain):
            raise ValueError(f"“{min(unknown)}” is no terrain; use one of {' '.join(Terrain)}")
        lines = (*self.walls, *(door.wall for door in self.doors))
        if sum(math.dist(line[:2], line[2:]) for line in lines) > MOST_WALL_LENGTH:
            raise ValueError(f"Its walls run for more than {MOST_WALL_LENGTH:,} squares in all")
        return self

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def is_intricate(self) -> bool:
        """Whether it has so many walls that indexing them is slow work."""
        blocks = len(SOLID_RUN.findall("\n".join(self.rows)))
        return len(self.walls) + 4 * blocks > _MANY_WALLS

    def holds(self, square: Square) -> bool:
        return 0 <= square[1] < len(self.rows) and 0 <= square[0] < len(self.rows[0])

    def terrain(self, square: Square) -> str:
        return self.rows[square[1]][square[0]] if self.holds(square) else Terrain.SOLID

    def under(self, space: Space) -> str:
        """The terrain of each square of a space that is on the board."""
        x, y, size = space
        return "".join([row[x : x + size] for row in self.rows[y : y + size]])

    def square(self, typed: str) -> Square:
        """The square that a member named."""
        square = read_square(typed)
        if square is None or not self.holds(square):
            last = name_of((self.width - 1, self.height - 1))
            raise Refused(f"“{typed.strip()}” is not a square. This map runs from A1 to {last}.")
        return square

    def region(self, typed: str) -> list[Square]:
        """Squares and rectangles, as in `B2, D4:F6`."""
        squares: list[Square] = []
        parts = typed.replace(",", " ").split()
        for part in dict.fromkeys(parts or [typed]):
            first, _, last = part.replace("-", ":").partition(":")
            squares += between(self.square(first), self.square(last or first))
            if len(squares) > MOST_SIDE**2:
                raise Refused("Those rectangles overlap too much. Name each square only once.")
        if len(squares) > _MANY_SQUARES:
            take_time()
        return list(dict.fromkeys(squares))

    def refitted(self, doors: Container[Door], **changes: Any) -> Self:
        """With some of its doors opened, shut, locked or the like."""
        return self.but(doors=tuple(d._replace(**changes) if d in doors else d for d in self.doors))

    def painted(self, squares: Iterable[Square], terrain: Terrain) -> Self:
        rows = [list(row) for row in self.rows]
        for x, y in squares:
            rows[y][x] = terrain
        return self.but(rows=tuple(map("".join, rows)))
