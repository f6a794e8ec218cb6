"""/interact: doors, levers and whatever else is within reach."""

from math import dist
from typing import Literal

from innkeep_rules.grid import Board, Door, Point, Space, Square, between, name_of, read_square
from innkeep_rules.kernel import TOPICS, Event, Refused, Suggest, Turn, fold
from innkeep_rules.systems import maps, positions, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import Power

from .schema import system
from .springing import spring
from .state import Laid, armed, is_known

DOOR = "door"
_ARMS_LENGTH = 0.75
"""In squares, from the edge of a space's inner circle. It takes in a door that meets its corner."""
_UTILIZE = Power(name="a second interaction", tags="utilize", target="self")


class Interact(turns.Acting):
    thing: str = ""
    """A square, `door`, or words from a trigger's label. With none, whatever is in reach."""


class Interacted(Event):
    """The same whether or not anything is there."""

    creature: Creature
    thing: str


class DoorTried(Event):
    creature: Creature
    result: Literal["opened", "shut", "stuck"]


@system.handles
def interact(turn: Turn, intent: Interact) -> None:
    me, thing = turns.claim(turn, intent), " ".join(intent.thing.split())
    _pay(turn, me)
    space = positions.space_of(turn, me.id)
    square = positions.board_here(turn).square(thing) if space and read_square(thing) else None
    if space and square and space.feet_to(Space(*square)) > positions.NEAR:
        raise Refused(f"{name_of(square)} is out of {me.name}'s reach. /move next to it first.")
    reach = _in_reach(turn, space) if space else set()

    may_be_a_door = square or fold(thing) in ("", DOOR)
    place = _door(turn, space, square) if space and may_be_a_door else None
    if place is None:
        turn.emit(Interacted(creature=me, thing=name_of(square) if square else thing))
    else:
        _try_door(turn, me, place)

    def is_touched(laid: Laid) -> bool:
        if square:
            return square in reach and square in laid.squares
        if laid.squares and laid.squares.isdisjoint(reach):
            return False
        on_the_door = place is not None and any(
            _gap(positions.board_here(turn).doors[place], Space(*each).centre) < _ARMS_LENGTH
            for each in laid.squares & reach
        )
        return on_the_door or set(fold(thing).split()) - {"the"} <= set(fold(laid.trap.name).split())

    spring(turn, "interaction", Context(actor=me.id), is_touched)


@system.plugs(TOPICS, "thing")
def things(turn: Turn, _ask: Suggest) -> list[str]:
    known = (laid.trap for laid in armed(turn, turn.scene) if not laid.trap.hidden)
    return [DOOR, *(trap.name for trap in known if "interaction" in trap.on and not trap.squares)] + [
        laid.trap.name
        for laid in armed(turn, turn.scene)
        if "interaction" in laid.trap.on and is_known(turn, laid) and _is_on_show(turn, laid)
    ]


def _is_on_show(turn: Turn, laid: Laid) -> bool:
    board = positions.board(turn)
    seen = positions.known(turn)
    return not (board and laid.squares) or any(
        positions.has_square(board, seen, square) for square in laid.squares
    )


def _pay(turn: Turn, me: Creature) -> None:
    """p13: one interaction in a turn is free, and another takes the Utilize action."""
    if blocker := stats.is_blocked(turn, me.id, "actions"):
        turns.limit(turn, f"{me.name} cannot do that while {blocker}.")
    turns.limit(turn, economy.out_of_turn(turn, me.id))
    if turns.marked(turn, mark := f"interaction {me.id}"):
        price = economy.price(turn, _UTILIZE, Context(actor=me.id, tags=frozenset(_UTILIZE.tags)))
        turns.limit(turn, price.objection)
        economy.pay(turn, me.id, price)
    turns.mark(turn, mark)


def _in_reach(turn: Turn, space: Space) -> set[Square]:
    around = between((space.x - 1, space.y - 1), (space.x + space.size, space.y + space.size))
    return set(positions.walls(turn).reached_from(space.centre, list(around)))


def _door(turn: Turn, space: Space, toward: Square | None) -> int | None:
    """The place of the nearest on the board. A secret one that is shut is no door to anyone."""
    aim = Space(*toward).centre if toward else space.centre
    near = [
        (_gap(door, aim) + _gap(door, space.centre), place)
        for place, door in enumerate(positions.board_here(turn).doors)
        if (door.open or not door.secret)
        and _gap(door, space.centre) <= space.size / 2 + _ARMS_LENGTH
        and (not toward or _gap(door, aim) < _ARMS_LENGTH)
    ]
    return min(near)[1] if near else None


def _try_door(turn: Turn, me: Creature, place: int) -> None:
    board: Board = positions.board_here(turn)
    doors = list(board.doors)
    door = doors[place]
    if door.locked and not door.open:
        turn.emit(DoorTried(creature=me, result="stuck"))
        return
    doors[place] = door._replace(open=not door.open, secret=False)
    positions.alter(turn, board.but(doors=tuple(doors)))
    turn.emit(DoorTried(creature=me, result="shut" if door.open else "opened"))
    maps.show(turn)


def _gap(door: Door, point: Point) -> float:
    return dist(point, point)
