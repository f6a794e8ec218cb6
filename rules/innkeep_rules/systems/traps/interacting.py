"""/interact: doors, levers and whatever else is within reach."""

from innkeep_rules.grid import Space, Square, between, name_of, read_square
from innkeep_rules.kernel import TOPICS, Event, Policy, Refused, Suggest, Turn, fold
from innkeep_rules.systems import positions, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import Power

from .doors import borders, door_in_reach, try_door
from .schema import system
from .springing import spring
from .state import Laid, armed, is_known

DOOR = "door"
_UTILIZE = Power(name="a second interaction", tags="utilize", target="self")


class Interact(turns.Acting):
    policy = Policy(while_off=True)  # Doors open whether or not anything is trapped.

    thing: str = ""
    """A square, `door`, or words from a trigger's label. With none, whatever is in reach."""


class Interacted(Event):
    """The same whether or not anything is there."""

    creature: Creature
    thing: str


@system.handles
def interact(turn: Turn, intent: Interact) -> None:
    me, thing = turns.claim(turn, intent), " ".join(intent.thing.split())
    _pay(turn, me)
    words = _words(thing)
    space = positions.space_of(turn, me.id)
    square = positions.board_here(turn).square(thing) if space and read_square(thing) else None
    if space and square and space.feet_to(Space(*square)) > positions.NEAR:
        raise Refused(f"{name_of(square)} is out of {me.name}'s reach. /move next to it first.")
    reach = _in_reach(turn, space) if space else set()
    door = door_in_reach(turn, space, square) if space and (square or words <= {DOOR}) else None
    if door:
        try_door(turn, me, door)
    else:
        turn.emit(Interacted(creature=me, thing=name_of(square) if square else thing))

    def is_touched(laid: Laid) -> bool:
        if door and borders(door, laid.squares):
            return True
        if square:
            return square in reach and square in laid.squares
        is_near = not (laid.squares and laid.squares.isdisjoint(reach))
        return is_near and words <= _words(laid.trap.label)

    spring(turn, "interaction", Context(actor=me.id), is_touched)


@system.plugs(TOPICS, "thing")
def things(turn: Turn, ask: Suggest) -> list[str]:
    return [DOOR, *known_things(turn, turns.actor(turn, ask.actor).id)]


def known_things(turn: Turn, me: str) -> list[str]:
    """The labels of the triggers in reach that players know to answer to a touch."""
    space = positions.space_of(turn, me)
    reach = _in_reach(turn, space) if space and positions.is_on_the_map(turn, me) else set()
    return [
        laid.trap.label
        for laid in armed(turn, turn.scene)
        if "interaction" in laid.trap.on and is_known(turn, laid)
        if not (laid.squares and laid.squares.isdisjoint(reach))
    ]


def _words(text: str) -> set[str]:
    return set(fold(text).split()) - {"the", "a"}


def _pay(turn: Turn, me: Creature) -> None:
    """p12: one interaction in a turn is free, and another takes the Utilize action."""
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
