"""Squares, their names, and the spaces that creatures take up (SRD p13-14)."""

import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

FEET = 5
"""The side of a square."""

Square = tuple[int, int]
"""Column and row, from 0 at the top left."""
Point = tuple[float, float]
"""In squares. A square's top left corner has its numbers."""

DIRECTIONS: dict[str, Square] = {
    "north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0),
    "northeast": (1, -1), "southeast": (1, 1), "southwest": (-1, 1), "northwest": (-1, -1),
}  # fmt: skip

_NAME = re.compile(r"([a-z]{1,2})([1-9][0-9]{0,2})", re.IGNORECASE | re.ASCII)


class Space(NamedTuple):
    """A block of squares, by its top left one and the length of its side."""

    x: int
    y: int
    size: int = 1

    @property
    def corner(self) -> Square:
        return self.x, self.y

    @property
    def centre(self) -> Point:
        return self.x + self.size / 2, self.y + self.size / 2

    def squares(self) -> list[Square]:
        x, y, size = self
        if size == 1:
            return [(x, y)]
        if size == 2:  # Three times as quick, and every step of a search asks.
            return [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
        return [(x + across, y + down) for down in range(size) for across in range(size)]

    @property
    def middle(self) -> Square:
        return self.x + self.size // 2, self.y + self.size // 2

    def around(self) -> list["Space"]:
        """Those a step away."""
        return [Space(self.x + x, self.y + y, self.size) for x, y in DIRECTIONS.values()]

    def feet_to(self, other: "Space") -> int:
        """A diagonal counts as one square. Spaces that touch are 5 feet apart."""
        (x, y, size), (to_x, to_y, its) = self, other
        gap = max(-1, to_x - x - size, x - to_x - its, to_y - y - size, y - to_y - its)
        return FEET * (1 + gap)


def column_name(column: int) -> str:
    """A to Z, and then AA."""
    first, second = divmod(column, 26)
    return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[second]


def name_of(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


def read_square(text: str) -> Square | None:
    match = _NAME.fullmatch(text.strip())
    if not match:
        return None
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(match[2]) - 1


def between(one: Square, other: Square) -> Iterator[Square]:
    """The rectangle that has these at opposite corners, row by row."""
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(one, other, strict=True))
    return ((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))
