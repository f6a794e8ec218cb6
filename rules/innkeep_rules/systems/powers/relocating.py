"""The kinds of `move` that pass through no squares on the way."""

from innkeep_rules.grid import Space, Square, name_of, read_square
from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import positions, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.stats import QUESTIONS, Context
from innkeep_rules.vocabulary import ops

from .routes import Router
from .state import system


class HeldBack(Event):
    """It could not teleport."""

    creature: Creature
    by: str


def relocate(turn: Turn, op: ops.Move, feet: int, context: Context) -> None:
    moved = turn.get(Creature, context.actor if op.move == "blink" else context.target)
    if op.move == "swap":
        positions.swap(turn, context.actor, context.target)
    elif op.move == "throw":
        _throw(turn, moved, context.aim[0])
    elif ban := stats.is_blocked(turn, moved.id, "teleporting"):
        turn.emit(HeldBack(creature=moved, by=ban))
    elif positions.is_on_the_map(turn, context.target):
        _teleport(turn, moved, _goal(turn, op, feet, context))
    else:
        turn.emit(Moved(creature=moved, how="teleport", feet=0 if op.move == "blink" else feet))
        positions.withdraw(turn, moved.id)
        if op.move == "blink":
            positions.engage(turn, moved.id, context.target)


@system.plugs(QUESTIONS, "aimed-at")
def is_aimed_at(turn: Turn, subject: str, _me: str, context: Context) -> bool:
    space = positions.space_of(turn, subject)
    return space is not None and not set(space.squares()).isdisjoint(context.aim[:1])


def _goal(turn: Turn, op: ops.Move, feet: int, context: Context) -> Square:
    """Where nobody was asked, it gets as far from its enemies as it can."""
    here = positions.place_of(turn, context.target).corner
    if op.move == "blink":
        return here
    if named := read_square(op.square) if op.square else next(iter(context.aim), None):
        return named
    steps = Router(turn, context.target).away_from_enemies(feet).steps
    return steps[-1] if steps else here


def _teleport(turn: Turn, moved: Creature, goal: Square) -> None:
    on_the_board = positions.board_here(turn).holds(goal)
    if free := on_the_board and positions.free_square(turn, moved.id, goal):
        positions.halt(turn, moved.id)
        positions.put(turn, moved.id, free, "teleport")
        turn.emit(Moved(creature=moved, how="teleport", to=name_of(free)))


def _throw(turn: Turn, thrown: Creature, goal: Square) -> None:
    here = positions.place_of(turn, thrown.id)
    if free := positions.free_square(turn, thrown.id, goal):
        positions.put(turn, thrown.id, free, "forced")
        feet = here.feet_to(Space(*free, here.size))
        turn.emit(Moved(creature=thrown, how="push", feet=feet, to=name_of(free)))
