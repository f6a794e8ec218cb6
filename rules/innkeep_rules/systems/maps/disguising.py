"""A board as its players take it to be."""

import math
from collections.abc import Iterator

from innkeep_rules.grid import Board, Door, Square, Terrain
from innkeep_rules.systems import positions


def disguised(board: Board, known: int, lit: int) -> tuple[Board, int, int]:
    """A secret door is a wall or, in a gap in rock, more rock. A lock is found by trying it."""
    if not any(door.secret or door.locked for door in board.doors):
        return board, known, lit
    hidden = [door for door in board.doors if door.secret and not door.open]
    gaps = {gap: rock for door in hidden for gap, rock in _gaps(board, door)}
    walls = [door.wall for door in hidden if not any(_gaps(board, door))]
    plain = board.painted(gaps, Terrain.SOLID).but(
        walls=(*board.walls, *walls),
        doors=tuple(Door(door.wall, door.open) for door in board.doors if door not in hidden),
    )

    def like_the_rock(bits: int) -> int:
        seen = (gap for gap, rock in gaps.items() if positions.has_square(board, bits, rock))
        return bits | positions.bits_of(board, seen)

    return plain, like_the_rock(known), like_the_rock(lit)


def _gaps(board: Board, door: Door) -> Iterator[tuple[Square, Square]]:
    """The square beside a door that has rock on either hand, with one square of that rock."""
    left, top, right, bottom = door.wall
    along = (1, 0) if abs(right - left) > abs(bottom - top) else (0, 1)
    for side in (-0.5, 0.5):
        x = math.floor((left + right) / 2 + side * along[1])
        y = math.floor((top + bottom) / 2 + side * along[0])
        flanks = (x - along[0], y - along[1]), (x + along[0], y + along[1])
        if all(board.holds(each) and board.terrain(each) == Terrain.SOLID for each in flanks):
            yield (x, y), flanks[0]
