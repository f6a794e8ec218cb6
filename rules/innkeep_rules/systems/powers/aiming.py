"""Aiming at places on a map, and whom an area then catches."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from innkeep_rules.grid import Space, Square, name_of, origin_of
from innkeep_rules.kernel import Socket, Turn
from innkeep_rules.systems import creatures, positions, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import NEAR
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import (
    Power,
    Shape,
    clauses,
    fill_braces,
    number,
    ops,
    parts_of,
    read_area,
)

from .displacing import feet_of
from .planning import Plan

ZONE_LIMITS = Socket[str, Callable[[Turn, int, Context], str | None]]()
"""Why an area cannot move some feet, to where a power is aimed."""

AIM_LIMITS = Socket[str, Callable[[Turn, Power, Context], str | None]]()
"""Why an area cannot fall where it is aimed."""

_UNSIGHTED = 500
"""A teleport this long needs no sight of its end, as Dimension Door does not."""
_MOST_TRIED = 6
"""How many of the wanted creatures an aim is tried on, and between."""


class Blast(NamedTuple):
    """An area as it would fall."""

    aim: tuple[Square, ...]
    centre: Space
    squares: tuple[Square, ...]
    caught: list[str]
    objection: str | None


def shape_of(turn: Turn, power: Power, context: Context) -> Shape | None:
    """Of a power's area, if it has one and its user is on a map."""
    if not (power.area and positions.is_on_the_map(turn, context.actor)):
        return None
    return read_area(fill_braces(power.area, stats.scope(turn, context.actor, context)))


def going(power: Power) -> ops.Move | None:
    """The op that takes a power's user, its target or its area to a place that they name."""
    for op in power.ops:
        if type(op) is ops.Move and op.move in ("zone", "teleport", "leap", "throw"):
            banishes = op.move == "teleport" and op.to != "self" and power.target == "enemy"
            if not banishes:
                return op
    return None


def summons(power: Power) -> bool:
    return power.target == "self" and any(isinstance(op, ops.Spawn) for op in parts_of(power.ops))


def blast(turn: Turn, planned: Plan, shape: Shape, aim: tuple[Square, ...]) -> Blast:
    power, me = planned.power, planned.context.actor
    placed, walls = positions.layout(turn), positions.walls(turn)
    user = positions.place_of(turn, me)
    centre, squares = origin_of(shape, user, aim), walls.covered(shape, user, aim)
    caught = [other for other in placed.upon(squares) if _is_meant(turn, planned, shape, other)]
    caught.sort(key=lambda other: placed.spaces[other].feet_to(centre))
    if power.count != "1":
        # Were one that is unseen to take a place, the gap in the preview would tell of it.
        caught.sort(key=positions.outlook_of(turn, me).unseen.__contains__)
        del caught[number(power.count, stats.scope(turn, me, planned.context)) :]
    too_far = None if shape.from_self else beyond(turn, me, aim[0], power.name, power.range)
    for limit in turn.registry[AIM_LIMITS].values():
        too_far = too_far or limit(turn, power, planned.context.but(aim=aim))
    return Blast(aim, centre, tuple(sorted(squares)), caught, too_far)


def best_blast(turn: Turn, planned: Plan, shape: Shape, wanted: Sequence[str]) -> Blast:
    """The aim that catches most of these creatures and fewest allies."""
    me = planned.context.actor
    spaces = [space for each in wanted if (space := positions.space_of(turn, each))][:_MOST_TRIED]
    spots = [_in_plain_view(turn, me, space) for space in spaces]
    spots += [((x + u) // 2, (y + v) // 2) for (x, y), (u, v) in combinations(spots, 2)]

    def worth(tried: Blast) -> tuple[bool, int]:
        friends = [c for c in tried.caught if c not in wanted and creatures.same_side(turn, me, c)]
        return not tried.objection, len(set(wanted).intersection(tried.caught)) - 2 * len(friends)

    home = positions.place_of(turn, me).corner
    return max(
        (blast(turn, planned, shape, (s,)) for s in dict.fromkeys(spots or [home])), key=worth
    )


def aimed(turn: Turn, planned: Plan, falling: Blast) -> Plan:
    """The plan, turned on those that an area catches."""
    power, me = planned.power, planned.context.actor
    targets = [me] if power.target == "self" else falling.caught
    context = planned.context.but(
        target=targets[0] if targets else me, aim=falling.aim, centre=falling.centre
    )
    own = (each for each in power.requires if _is_about_the_user(each.when))
    unmet = (each.says for each in own if not stats.holds(turn, each.when, me, context))
    objection = planned.objection or next(unmet, falling.objection)
    return planned.but(targets=targets, context=context, objection=objection)


def is_selective(power: Power) -> bool:
    return "selective" in power.tags or power.target == "ally"


def beyond(turn: Turn, creature: str, square: Square, name: str, reach: int) -> str | None:
    """Why something cannot be put on a square, from where a creature stands."""
    here, there = positions.place_of(turn, creature), Space(*square)
    if (feet := here.feet_to(there)) > max(NEAR, reach):
        too_far = f"{name_of(square)} is {feet} ft away, and {name} reaches {max(NEAR, reach)} ft."
        return f"{too_far} Aim nearer."
    outlook = positions.outlook_of(turn, creature)
    known = positions.has_square(outlook.walls.board, outlook.known, square)
    hidden = not known or outlook.walls.hides(here, there)
    return (
        f"There is no clear line to {name_of(square)}. Choose another square." if hidden else None
    )


def cannot_go(turn: Turn, power: Power, context: Context) -> str | None:
    """Why a power cannot take its user, or its area, to where it is aimed."""
    op = going(power)
    if not (op and context.aim):
        return f"{context.name} needs a square to go to. Name one in targets, such as D4."
    me, feet = context.actor, feet_of(turn, op, context)
    if op.move == "zone":
        limits = (check(turn, feet, context) for check in turn.registry[ZONE_LIMITS].values())
        return next(filter(None, limits), None)
    if (
        context.target != me
        and op.to == "self"
        and power.target == "ally"
        and context.target not in positions.neighbours(turn, me)
    ):
        return f"{turn.get(Creature, context.target).name} must be within 5 ft to come along."
    square, board = context.aim[0], positions.board_here(turn)
    if feet < _UNSIGHTED and (objection := beyond(turn, me, square, context.name, feet)):
        return objection
    if not positions.has_square(board, positions.outlook_of(turn, me).known, square):
        return f"{name_of(square)} is under the fog. Choose another square."
    if op.move == "leap" and positions.free_square(turn, me, square) != square:
        return f"There is nowhere to land on {name_of(square)}. Choose another square."
    far = positions.place_of(turn, me).feet_to(Space(*square)) > feet
    return f"{context.name} reaches {feet} ft. Aim nearer." if far else None


def _in_plain_view(turn: Turn, viewer: str, space: Space) -> Square:
    """Its middle, unless only another part of it sticks out of the fog."""
    if space.size == 1:
        return space.corner
    walls, known, _ = positions.outlook_of(turn, viewer)
    squares = (space.middle, *space.squares())
    return next((s for s in squares if positions.has_square(walls.board, known, s)), space.middle)


def _is_about_the_user(condition: str) -> bool:
    return all(
        atom.about == "self" or atom.text == "held"
        for clause in clauses(condition)
        for atom in clause
    )


def _is_meant(turn: Turn, planned: Plan, shape: Shape, other: str) -> bool:
    power, me = planned.power, planned.context.actor
    if is_selective(power):
        if creatures.same_side(turn, me, other) != (power.target == "ally"):
            return False
    elif other == me and shape.from_self:
        return False
    context = planned.context.but(target=other)
    return all(stats.holds(turn, each.when, me, context) for each in power.requires)
