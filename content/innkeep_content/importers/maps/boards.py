"""What every importer ends with: a board within the limits, its walls cut to its edges."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from shapely import LineString, box

from innkeep_rules.grid import MOST_DOORS, MOST_SIDE, MOST_WALLS, Board, Door, Point, Wall
from innkeep_rules.kernel import Refused

DIGITS = 3


class Imported(NamedTuple):
    board: Board
    picture: bytes | None
    """An image that covers the squares exactly."""
    remarks: list[str]
    """What was left out, in plain text."""


def check_size(columns: int, rows: int) -> None:
    if not (0 < columns <= MOST_SIDE and 0 < rows <= MOST_SIDE):
        raise Refused(
            f"That map is {columns} by {rows} squares. Each side can be from 1 to {MOST_SIDE}."
            " Crop it, or check its column count."
        )


def segments(line: Iterable[Point]) -> list[Wall]:
    return [(*start, *end) for start, end in pairwise(line) if start != end]


def walled(board: Board, walls: Sequence[Wall], doors: Sequence[Door]) -> tuple[Board, list[str]]:
    """The board with as much of these as lies on it, and a remark if some do not."""
    if len(walls) > MOST_WALLS or len(doors) > MOST_DOORS:
        raise Refused(
            f"That map has {len(walls):,} lengths of wall and {len(doors):,} doors. "
            f"The most is {MOST_WALLS:,} and {MOST_DOORS:,}. Export a smaller part of it."
        )
    kept = [part for wall in walls if (part := _on(board, wall))]
    hung = [door._replace(wall=part) for door in doors if (part := _on(board, door.wall))]
    lost = {"lengths of wall": len(walls) - len(kept), "doors": len(doors) - len(hung)}
    outside = ", ".join(f"{what} ({number:,})" for what, number in lost.items() if number)
    remarks = [f"Left out, as they lie beyond the map's edges: {outside}."] if outside else []
    return board.but(walls=tuple(dict.fromkeys(kept)), doors=tuple(hung)), remarks


def _on(board: Board, wall: Wall) -> Wall | None:
    ends = [wall[:2], wall[2:]]
    if not all(0 <= x <= board.width and 0 <= y <= board.height for x, y in ends):
        inside = LineString(ends).intersection(box(0, 0, board.width, board.height))
        ends = [(x, y) for x, y in inside.coords]
    rounded = segments((round(float(x), DIGITS), round(float(y), DIGITS)) for x, y in ends)
    return rounded[0] if rounded else None
