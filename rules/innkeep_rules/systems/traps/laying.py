"""Setting triggers in a scene, and what becomes of them when its map changes."""

from itertools import count

from innkeep_rules.grid import Board, Square
from innkeep_rules.kernel import Refused, Turn, fold
from innkeep_rules.systems import inbox, positions
from innkeep_rules.systems.powers import rearm

from .schema import MOST_TRAPS, Trap, faults_of, squares_named, system
from .state import Found, Laid, Traps, mount_of

MOST_SQUARES = 900
"""Limit on triggers: squares of one trigger."""
_LONGEST_NAME = 56
"""With a number after it, it is still a Name."""


def lay(turn: Turn, trap: Trap) -> Laid:
    others = turn.get(Traps, turn.scene).laid
    if len(others) >= MOST_TRAPS:
        raise Refused(f"A channel holds at most {MOST_TRAPS} triggers. /trigger remove makes room.")
    if faults := list(faults_of(trap, turn.catalogue)):
        raise Refused("\n".join(faults))
    wanted = " ".join((trap.label or trap.name).split()) or "Trigger"
    # The number is for the GM. Players get the label, which does not say that there are others.
    taken = {fold(each.trap.name) for each in others}
    names = (f"{wanted[:_LONGEST_NAME]} {n}" if n > 1 else wanted for n in count(1))
    name = next(name for name in names if fold(name) not in taken)
    laid = Laid(
        id=turn.new_id("t"), trap=trap.but(name=name, label=wanted), squares=fitted(turn, trap)
    )
    turn.put(turn.scene, Traps(laid=(*others, laid)))
    inbox.open_box(turn)
    return laid


def any_laid(turn: Turn) -> bool:
    return bool(turn.get(Traps, turn.scene).laid)


def lift_all(turn: Turn) -> None:
    for laid in turn.get(Traps, turn.scene).laid:
        rearm(turn, mount_of(turn.scene, laid))
        turn.erase(laid.id)
    turn.put(turn.scene, Traps.blank)
    turn.put(turn.scene, Found.blank)


def fitted(turn: Turn, trap: Trap) -> frozenset[Square]:
    """Its squares, provided that they and those of its reactions are on the map."""
    if trap.squares:
        _check_reactions(board := positions.board_here(turn), trap)
        squares = frozenset(board.region(trap.squares))
        if len(squares) > MOST_SQUARES:
            raise Refused(
                f"A trigger covers at most {MOST_SQUARES} squares. Leave them out to cover all."
            )
        return squares
    if laid := positions.board(turn):
        _check_reactions(laid, trap)
    return frozenset()


def _check_reactions(board: Board, trap: Trap) -> None:
    for _, text in squares_named(trap):
        board.region(text)


@system.hears
def shelve(turn: Turn, _event: positions.Relaid) -> None:
    """The same squares on another map are another place. Nothing that a GM wrote is dropped."""
    laid = turn.get(Traps, turn.scene).laid
    stranded = [each for each in laid if not each.shelved and _is_stranded(turn, each)]
    if stranded:
        kept = [each.but(shelved=True) if each in stranded else each for each in laid]
        turn.put(turn.scene, Traps(laid=tuple(kept)))
        names = ", ".join(each.trap.name for each in stranded)
        inbox.alert(turn, f"The map changed, so these wait for /trigger reset: {names}.")


def _is_stranded(turn: Turn, laid: Laid) -> bool:
    try:
        return bool(laid.squares or fitted(turn, laid.trap))
    except Refused:
        return True
