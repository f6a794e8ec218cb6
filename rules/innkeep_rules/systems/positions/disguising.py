"""A map as its players take it to be."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from innkeep_rules.grid import Board, Door, Square, Terrain, Walls
from innkeep_rules.kernel import Turn, momentary, take_time
from innkeep_rules.systems.creatures import Creature

from . import fog
from .ground import walls
from .remembering import remembered


class Disguise:
    """A secret door is a wall or, in a gap in rock, more rock. A lock is found by trying it."""

    def __init__(self, real: Walls, board: Board) -> None:
        """`board` is the map as they remember it."""
        self.real, self.remembered, self.board = real, board, board
        hidden = [door for door in board.doors if door.secret and not door.open]
        self._gaps = {gap: rock for door in hidden for gap, rock in _gaps(board, door)}
        if any(door.secret or door.locked for door in board.doors):
            self.board = board.painted(self._gaps, Terrain.SOLID).but(
                walls=(*board.walls, *(d.wall for d in hidden if not any(_gaps(board, d)))),
                doors=tuple(Door(d.wall, d.open) for d in board.doors if d.open or not d.secret),
            )

    @cached_property
    def walls(self) -> Walls:
        as_it_is = self.remembered is self.real.board and not self._gaps
        return self.real if as_it_is else Walls(self.board)

    def over(self, seen: int) -> int:
        """A gap is seen when the rock beside it is."""
        gaps = [gap for gap, rock in self._gaps.items() if fog.has_square(self.board, seen, rock)]
        return seen | fog.bits_of(self.board, gaps) if gaps else seen


class Outlook(NamedTuple):
    """What a creature has to go on, as it plans a move or takes aim."""

    walls: Walls
    known: int
    unseen: set[str]


def disguise(turn: Turn) -> Disguise:
    real, board, kept = walls(turn), remembered(turn), turn.slices(turn.scene).kept
    found: Disguise | None = kept.get(Disguise)
    if not (found and found.real is real and found.remembered is board):
        if board.is_intricate:
            take_time()
        found = kept[Disguise] = Disguise(real, board)
    return found


@momentary
def outlook_of(turn: Turn, creature: str) -> Outlook:
    """Monsters know their ground."""
    if not turn.get(Creature, creature).owner:
        return Outlook(walls(turn), fog.EVERYWHERE, set())
    seeming = disguise(turn)
    return Outlook(seeming.walls, seeming.over(fog.known(turn)), fog.unseen(turn))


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
