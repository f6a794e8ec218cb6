from typing import Literal

from innkeep_rules.kernel import Event, Record, System, Turn
from innkeep_rules.systems import creatures, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Unseated
from innkeep_rules.systems.stats import QUESTIONS, Context, Reshaped

system = System(__package__)

NEAR = 5
APART = 30


class Position(Record):
    noun = "position"

    foes: tuple[str, ...] = ()
    friends: tuple[str, ...] = ()

    @property
    def engaged(self) -> tuple[str, ...]:
        return self.foes + self.friends


class Moved(Event):
    creature: Creature
    how: Literal["approach", "withdraw", "stand", "push", "teleport", "dash"]
    other: Creature | None = None
    feet: int = 0


def distance(turn: Turn, one: str, other: str, context: Context | None = None) -> int:
    if context and context.distance is not None and {one, other} == {context.actor, context.target}:
        return context.distance
    return NEAR if one == other or other in turn.get(Position, one).engaged else APART


def near_enemies(turn: Turn, creature: str) -> tuple[str, ...]:
    return turn.get(Position, creature).foes


def engage(turn: Turn, one: str, other: str) -> None:
    if distance(turn, one, other) <= NEAR:
        return
    side = "friends" if creatures.same_side(turn, one, other) else "foes"
    for creature, come in ((one, other), (other, one)):
        position = turn.get(Position, creature)
        turn.put(creature, position.but(**{side: (*getattr(position, side), come)}))


def part(turn: Turn, one: str, other: str) -> None:
    for creature, gone in ((one, other), (other, one)):
        position = turn.get(Position, creature)
        foes, friends = (
            [c for c in side if c != gone] for side in (position.foes, position.friends)
        )
        turn.put(creature, Position(foes=foes, friends=friends))
        turn.notify(Reshaped(creature=creature))


def withdraw(turn: Turn, creature: str) -> None:
    for other in turn.get(Position, creature).engaged:
        part(turn, creature, other)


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
        for other in turn.get(Position, subject).engaged
    )
