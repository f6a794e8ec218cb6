"""The `move` op: being pushed, pulled or driven off."""

from collections.abc import Callable

from innkeep_rules.grid import (
    DIRECTIONS,
    FEET,
    Space,
    Square,
    line_between,
    straight_from,
)
from innkeep_rules.kernel import Socket, Turn
from innkeep_rules.systems import positions, scenes, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import NEAR, Moved
from innkeep_rules.systems.stats import QUESTIONS, Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import number, ops

from .mapless import Withdrawing
from .relocating import relocate
from .routes import Router
from .running import Contextual
from .state import OPS, system
from .walking import Walking

ZONE_MOVES = Socket[str, Callable[[Turn, int, Context], None]]()
"""What carries out the kinds of `move` that shift an area, by some feet."""

_AT_SPEED = ("dash", "flee", "march")


def feet_of(turn: Turn, op: ops.Move, context: Context) -> int:
    if op.feet is not None:
        return max(0, number(op.feet, stats.scope(turn, context.actor, context)))
    return economy.speed_of(turn, context.target) if op.move in _AT_SPEED else FEET


@system.plugs(OPS, ops.Move)
def displace(turn: Turn, op: ops.Move, context: Context) -> None:
    feet = feet_of(turn, op, context)
    moved = context.actor if op.move == "approach" else context.target
    here = positions.space_of(turn, moved) if positions.is_on_the_map(turn, moved) else None
    if op.heading:
        context = context.but(choice=op.heading)
    if op.move == "throw" and not (here and context.aim and here.feet_to(Space(*context.aim[0]))):
        op = op.but(move="push")  # Nobody has said where.
    if shift := turn.registry[ZONE_MOVES].get(op.move):
        shift(turn, feet, context)
    elif op.move in ("teleport", "blink", "swap", "throw"):
        relocate(turn, op, feet, context)
    elif op.move == "dash" or (op.move == "leap" and here is None):
        turn.emit(Moved(creature=turn.get(Creature, moved), how="dash", feet=feet))
        economy.walk(turn, moved, *((0, 1) if op.feet is None else (-feet, 0)))
    elif here is None:
        _without_a_map(turn, op, feet, context)
    elif op.move in ("push", "pull"):
        if steps := _straight(turn, here, feet, context, towards=op.move == "pull"):
            turn.queue(Walking(creature=moved, steps=steps, how=op.move))
    elif steps := _on_foot(turn, op, here, feet, context):
        turn.queue(Walking(creature=moved, steps=steps, pays=False))


def _on_foot(turn: Turn, op: ops.Move, here: Space, feet: int, context: Context) -> list[Square]:
    if op.move == "leap":
        ends = (Space(*each).centre for each in (here.corner, *context.aim[:1]))
        return line_between(*ends)[1:] if context.aim else []
    if op.move == "approach":
        goal = positions.space_of(turn, context.target) if op.feet else None
        return list(Router(turn, context.actor).towards(goal, NEAR, feet).steps) if goal else []
    router, cause = Router(turn, context.target), _feared(turn, context)
    if op.move == "march" and context.choice in DIRECTIONS:
        return list(router.along(DIRECTIONS[context.choice], feet).steps)
    return list(
        (router.away_from([cause], feet) if cause else router.away_from_enemies(feet)).steps
    )


@system.hears
def appear_where_called(turn: Turn, event: scenes.Seated) -> None:
    """A summon goes to the square that the power now running was aimed at."""
    comer, frame = turn.get(Creature, event.creature), next(reversed(turn.stack), None)
    aim = frame.context.aim if isinstance(frame, Contextual) and comer.summoner else ()
    if aim and (square := positions.free_square(turn, comer.id, aim[0])):
        positions.put(turn, comer.id, square, "placed")


@system.plugs(QUESTIONS, "past-hazard")
def is_past_a_hazard(turn: Turn, subject: str, me: str, _context: Context) -> bool:
    """Whether one move towards it would take me into harm."""
    goal = positions.is_on_the_map(turn, me) and positions.space_of(turn, subject)
    return bool(goal and Router(turn, me).towards(goal, NEAR, economy.speed_of(turn, me)).hazardous)


@system.plugs(QUESTIONS, "occupied")
def is_aimed_at_no_room(turn: Turn, _subject: str, me: str, context: Context) -> bool:
    return bool(context.aim) and not positions.is_free(turn, me, context.aim[0])


def _without_a_map(turn: Turn, op: ops.Move, feet: int, context: Context) -> None:
    actor, target = (turn.get(Creature, each) for each in (context.actor, context.target))
    if op.move in ("flee", "march"):
        turn.queue(Withdrawing(context=Context(actor=target.id, name="Flight")))
    elif op.move == "approach":
        turn.emit(Moved(creature=actor, how="approach", other=target))
        positions.engage(turn, actor.id, target.id)
    else:
        turn.emit(Moved(creature=target, how="pull" if op.move == "pull" else "push", feet=feet))
        positions.withdraw(turn, target.id)
        if op.move == "pull" and actor.id:
            positions.engage(turn, target.id, actor.id)


def _straight(
    turn: Turn, here: Space, feet: int, context: Context, *, towards: bool
) -> list[Square]:
    """Away from the middle of the area, or else from the actor."""
    origin = context.centre or positions.space_of(turn, context.actor)
    if origin is None:
        return []
    squares = -min(feet, max(0, here.feet_to(origin) - FEET)) if towards else feet
    return straight_from(origin, here, int(squares / FEET))


def _feared(turn: Turn, context: Context) -> Space | None:
    cause = context.actor if context.actor != context.target else context.origin.source
    return positions.space_of(turn, cause) if cause and cause != context.target else None
