"""Ground, walls and doors that change out of the party's sight stay as the party saw them last."""

from collections.abc import Callable

from innkeep_rules.grid import Board, Door, Square, Wall, beside, cut_up
from innkeep_rules.kernel import Turn, only_with, take_time

from .fog import has_square, in_sight
from .ground import board_here
from .state import Fog, Memory, system

_Sees = Callable[[Square], bool]


def remembered(turn: Turn) -> Board:
    """The map itself, if the party has missed no change to it."""
    real, earlier = board_here(turn), turn.get(Memory, turn.scene).board
    if earlier is None:
        return real
    if real.is_intricate or earlier.is_intricate:
        take_time()
    lit = in_sight(turn)

    def sees(square: Square) -> bool:
        return has_square(real, lit, square)

    recalled = real.but(
        rows=_ground(earlier, real, lit),
        walls=_walls(earlier.walls, real.walls, sees),
        doors=_doors(earlier.doors, real.doors, sees),
    )
    # The same object each time lets what was worked out from it be used again.
    return real if recalled == real else earlier if recalled == earlier else recalled


def memorize(turn: Turn) -> None:
    """Call it just before the map changes."""
    if turn.get(Fog, turn.scene).on:
        turn.put(turn.scene, Memory(board=remembered(turn)))


@system.after
@only_with(Memory)
def notice_changes(turn: Turn) -> None:
    earlier = turn.get(Memory, turn.scene).board
    if earlier and turn.policy.undoable:
        if (recalled := remembered(turn)) is board_here(turn):
            turn.put(turn.scene, Memory.blank)
        elif recalled is not earlier:
            turn.put(turn.scene, Memory(board=recalled))


def _ground(earlier: Board, real: Board, lit: int) -> tuple[str, ...]:
    rows, whole_row = list(earlier.rows), (1 << real.width) - 1
    for y, (old, new) in enumerate(zip(earlier.rows, real.rows, strict=True)):
        if old != new and (seen := lit >> y * real.width & whole_row):
            rows[y] = "".join(new[x] if seen >> x & 1 else was for x, was in enumerate(old))
    return tuple(rows)


def _walls(earlier: tuple[Wall, ...], real: tuple[Wall, ...], sees: _Sees) -> tuple[Wall, ...]:
    """They are compared a square at a time, since only a part of a long one may be in sight."""
    if earlier == real:
        return real
    same = set(earlier).intersection(real)
    old, new = (
        {piece for wall in walls if wall not in same for piece in cut_up(wall)}
        for walls in (earlier, real)
    )
    if not (missed := {piece for piece in old ^ new if not any(map(sees, beside(piece)))}):
        return real
    return (*(wall for wall in real if wall in same), *sorted(new ^ missed))


def _doors(earlier: tuple[Door, ...], real: tuple[Door, ...], sees: _Sees) -> tuple[Door, ...]:
    missed = {
        door
        for door in set(earlier).symmetric_difference(real)
        if not any(sees(square) for piece in cut_up(door.wall) for square in beside(piece))
    }
    return tuple(sorted(missed.symmetric_difference(real))) if missed else real
