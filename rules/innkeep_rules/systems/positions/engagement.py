"""How far apart creatures are. With no map they are engaged at 5 feet, or apart at 30."""

from innkeep_rules.grid import Space
from innkeep_rules.kernel import Turn, momentary, only_with
from innkeep_rules.systems import creatures, stats, turns
from innkeep_rules.systems.scenes import Seat, Unseated
from innkeep_rules.systems.stats import QUESTIONS, Context, Reshaped

from .ground import place_of, space_of, walls
from .layout import layout
from .placing import lift, note_run_up, put
from .state import APART, NEAR, Battlefield, Engaged, Position, Spot, system

RUN_UP = 20


def distance(turn: Turn, one: str, other: str, context: Context | None = None) -> int:
    if context and context.distance is not None and {one, other} == {context.actor, context.target}:
        return context.distance
    if turn.get(Spot, one).at and turn.get(Seat, one).scene == turn.get(Seat, other).scene:
        here, there = space_of(turn, one), space_of(turn, other)
        return max(NEAR, here.feet_to(there)) if here and there else APART
    position = turn.get(Position, one)
    return NEAR if one == other or other in position.foes or other in position.friends else APART


def distances(turn: Turn, creature: str, others: list[str]) -> dict[str, int]:
    if here := space_of(turn, creature):
        placed = layout(turn, turn.get(Seat, creature).scene).spaces
        return {
            other: here.feet_to(placed[other]) or NEAR
            if other in placed
            else distance(turn, creature, other)
            for other in others
        }
    near = neighbours(turn, creature)
    return {other: NEAR if other in near else APART for other in others}


def neighbours(turn: Turn, creature: str) -> tuple[str, ...]:
    """Those within 5 feet, and not behind a wall."""
    if turn.get(Spot, creature).at:
        return _beside(turn, creature)
    position = turn.get(Position, creature)
    return position.foes + position.friends


@momentary
def _beside(turn: Turn, creature: str) -> tuple[str, ...]:
    space = place_of(turn, creature)
    scene = turn.get(Seat, creature).scene
    placed, around = layout(turn, scene), Space(space.x - 1, space.y - 1, space.size + 2)
    return tuple(
        other
        for other in placed.upon(around.squares())
        if other != creature and not walls(turn, scene).hides(space, placed.spaces[other])
    )


def near_enemies(turn: Turn, creature: str) -> tuple[str, ...]:
    if not turn.get(Spot, creature).at:
        return turn.get(Position, creature).foes
    near = neighbours(turn, creature)
    return tuple(other for other in near if not creatures.same_side(turn, creature, other))


def engage(turn: Turn, one: str, other: str) -> None:
    """On a map only steps bring creatures together."""
    if turn.get(Spot, one).at or turn.get(Spot, other).at:
        note_run_up(turn, one, None)
        return
    if distance(turn, one, other) <= NEAR:
        return
    side = "friends" if creatures.same_side(turn, one, other) else "foes"
    for creature, come in ((one, other), (other, one)):
        position = turn.get(Position, creature)
        turn.put(creature, position.but(**{side: (*getattr(position, side), come)}))
    turn.notify(Engaged(creature=one, other=other))


def part(turn: Turn, one: str, other: str) -> None:
    for creature, gone in ((one, other), (other, one)):
        position = turn.get(Position, creature)
        foes, friends = (
            [c for c in side if c != gone] for side in (position.foes, position.friends)
        )
        turn.put(creature, Position(foes=tuple(foes), friends=tuple(friends)))
        turn.notify(Reshaped(creature=creature))


def withdraw(turn: Turn, creature: str) -> None:
    position = turn.get(Position, creature)
    for other in position.foes + position.friends:
        part(turn, creature, other)


def swap(turn: Turn, one: str, other: str) -> None:
    """Two creatures side by side change places."""
    if (here := space_of(turn, one)) and (there := space_of(turn, other)):
        lift(turn, one)
        put(turn, other, here.corner, "forced")
        put(turn, one, there.corner, "forced")
        return
    company = {one: neighbours(turn, other), other: neighbours(turn, one)}
    for creature in company:
        withdraw(turn, creature)
    for creature, around in company.items():
        for each in around:
            engage(turn, creature, each)
    engage(turn, one, other)


@system.hears
def leave_the_table(turn: Turn, event: Unseated) -> None:
    withdraw(turn, event.creature)


@system.hears
def leave_the_fight(turn: Turn, event: turns.ClockChanged) -> None:
    if not turns.in_fight(turn, event.creature):
        withdraw(turn, event.creature)


@system.plugs(QUESTIONS, "near")
def is_near(turn: Turn, subject: str, me: str, context: Context) -> bool:
    return distance(turn, me, subject, context) <= NEAR


@system.hears
@only_with(Battlefield)
def lose_momentum(turn: Turn, event: turns.TurnEnded) -> None:
    note_run_up(turn, event.creature, None)


@system.plugs(QUESTIONS, "charging")
def is_charging(turn: Turn, subject: str, me: str, context: Context) -> bool:
    """Whether I come at it from afar, on my own turn."""
    start, here, goal = turn.get(Spot, me).ran_from, space_of(turn, me), space_of(turn, subject)
    if here and goal:
        return bool(start and Space(*start, here.size).feet_to(goal) - here.feet_to(goal) >= RUN_UP)
    own_turn = not turns.economy.out_of_turn(turn, me)
    return own_turn and distance(turn, me, subject, context) > NEAR


@system.plugs(QUESTIONS, "me")
def is_me(_turn: Turn, subject: str, me: str, _context: Context) -> bool:
    return subject == me


@system.plugs(QUESTIONS, "crowded")
def is_crowded(turn: Turn, subject: str, me: str, context: Context) -> bool:
    """Whether an enemy other than the one in question is next to it."""
    return any(other != context.other_than(me) for other in near_enemies(turn, subject))


@system.plugs(QUESTIONS, "enemy")
def is_enemy(turn: Turn, subject: str, me: str, _context: Context) -> bool:
    return not creatures.same_side(turn, subject, me)


@system.plugs(QUESTIONS, "flanked")
def is_flanked(turn: Turn, subject: str, me: str, _context: Context) -> bool:
    """Whether an able ally of mine is next to it."""
    return any(
        other != me and creatures.same_side(turn, other, me) and stats.is_able(turn, other)
        for other in neighbours(turn, subject)
    )
