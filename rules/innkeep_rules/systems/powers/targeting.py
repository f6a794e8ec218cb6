"""From what a member typed in `targets` to whom, or where, a power is used on."""

from collections.abc import Callable
from typing import NamedTuple

from innkeep_rules.grid import Space, Square, name_of
from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import creatures, positions, scenes, stats
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Power, Shape, number

from . import aiming
from .aiming import Blast
from .planning import Plan

Planner = Callable[[list[str], bool], Plan]
"""The plan for some targets, and whether they are the real ones."""


class Untargeted(Refused):
    """Nothing was named for a power that must be aimed."""


class Aimed(NamedTuple):
    plan: Plan
    blast: Blast | None = None
    """Where it lands, if that is a place on a map."""


def most_targets(turn: Turn, power: Power, context: Context) -> int:
    if power.area and power.count == "1":
        return 100
    return number(power.volley or power.count, stats.scope(turn, context.actor, context))


def is_aimed_at_a_place(turn: Turn, actor: str, power: Power) -> bool:
    if not positions.is_on_the_map(turn, actor):
        return False
    shape = aiming.shape_of(turn, power, Context(actor=actor))
    return bool(aiming.going(power) or (shape and not shape.surrounds))


def take_aim(
    turn: Turn, actor: str, power: Power, names: tuple[str, ...], planner: Planner, *, trying: bool
) -> Aimed:
    """While `trying`, a power that is given no place starts out on a likely one."""
    if not positions.space_of(turn, actor):
        return Aimed(_by_name(turn, actor, power, names, planner))
    return _on_a_map(turn, actor, power, names, planner, trying)


def _on_a_map(
    turn: Turn, actor: str, power: Power, names: tuple[str, ...], planner: Planner, trying: bool
) -> Aimed:
    typed = {name: positions.typed_square(turn, name) for name in names}
    squares = tuple(square for square in typed.values() if square)[:2]
    others = tuple(name for name in names if not typed[name])
    if squares and aiming.summons(power):
        return _called_to(turn, actor, power, squares[0], others, planner)
    if aiming.going(power):
        return _to_a_place(turn, actor, power, squares, others, planner, trying)
    if power.area:
        planned = planner([actor], False)
        if shape := aiming.shape_of(turn, planned.power, planned.context):
            return _over_an_area(turn, planned, shape, squares, others, trying)
    named = tuple(_occupant(turn, square) if (square := typed[name]) else name for name in names)
    return Aimed(_by_name(turn, actor, power, named, planner))


def _by_name(
    turn: Turn, actor: str, power: Power, names: tuple[str, ...], planner: Planner
) -> Plan:
    going = aiming.going(power)
    shifts = bool(going and going.move == "zone")
    lasting = shifts or bool(power.leaves and power.leaves.zone)
    named = _named(turn, power, names) if lasting or power.target != "self" else []
    if power.target == "self" or (power.target == "ally" and not (names or lasting)):
        planned = planner([actor], True)
    elif named:
        planned = planner(named, True)
    elif lasting:
        planned = planner([actor], False).but(targets=[])
    else:
        raise Untargeted(f"{power.name} needs a target. Name one in targets.")
    if len(named) > 1 and not shifts:
        most = most_targets(turn, planned.power, planned.context)
        too_many = f"{power.name} takes at most {most} target{'s' * (most > 1)}. Name fewer."
        planned = planned.but(
            objection=planned.objection or (len(named) > most and too_many) or None
        )
    if lasting:
        planned = planned.but(context=planned.context.but(caught=tuple(named)))
    return planned


def _named(turn: Turn, power: Power, names: tuple[str, ...]) -> list[str]:
    ids = []
    for target in scenes.targets(turn, names):
        if "dead" in stats.profile(turn, target.id).tags and "revives" not in power.tags:
            raise Refused(f"{target.name} is dead. Choose another target.")
        if power.volley or target.id not in ids:
            ids.append(target.id)
    return ids


def _occupant(turn: Turn, square: Square) -> str:
    placed = positions.spaces(turn)
    for creature in scenes.in_view(turn):
        if creature.id in placed and not placed[creature.id].feet_to(Space(*square)):
            return creature.id
    raise Refused(f"Nobody can be seen on {name_of(square)}. Name a creature, or its square.")


def _over_an_area(
    turn: Turn,
    planned: Plan,
    shape: Shape,
    squares: tuple[Square, ...],
    names: tuple[str, ...],
    trying: bool,
) -> Aimed:
    power, me = planned.power, planned.context.actor
    named = _named(turn, power, names)
    if squares or shape.surrounds:
        falling = aiming.blast(turn, planned, shape, () if shape.surrounds else squares)
    elif named or trying:
        seen = (each.id for each in scenes.in_view(turn) if each.id in positions.spaces(turn))
        likely = [c for c in seen if creatures.same_side(turn, me, c) == (power.target == "ally")]
        falling = aiming.best_blast(turn, planned, shape, named or likely)
    else:
        raise Untargeted(f"{power.name} needs a square or a creature to aim at, in targets.")
    if len(named) > 1 and aiming.is_selective(power):
        falling = falling._replace(caught=[each for each in falling.caught if each in named])
    return Aimed(aiming.aimed(turn, planned, falling), falling)


def _called_to(
    turn: Turn, actor: str, power: Power, square: Square, names: tuple[str, ...], planner: Planner
) -> Aimed:
    planned = _by_name(turn, actor, power, names, planner)
    objection = planned.objection or aiming.beyond(turn, actor, square, power.name, power.range)
    return Aimed(planned.but(context=planned.context.but(aim=(square,)), objection=objection))


def _to_a_place(
    turn: Turn,
    actor: str,
    power: Power,
    squares: tuple[Square, ...],
    names: tuple[str, ...],
    planner: Planner,
    trying: bool,
) -> Aimed:
    """A creature's name stands for its square, unless the power takes creatures too."""
    if power.target == "self" and not squares:
        squares = tuple(positions.square_named(turn, name) for name in names[:1])
    if trying and not squares:
        squares = (positions.place_of(turn, actor).corner,)
    planned = _by_name(turn, actor, power, () if power.target == "self" else names, planner)
    context = planned.context.but(aim=squares)
    objection = planned.objection or aiming.cannot_go(turn, power, context)
    spot = Blast(squares, Space(*squares[0]), squares, [], None) if squares else None
    return Aimed(planned.but(context=context, objection=objection), spot)
