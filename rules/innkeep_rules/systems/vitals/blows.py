"""From damage ops to the rolled parts of one blow."""

import re

from innkeep_rules.dice import Expression, Roll, parse
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import powers, stats
from innkeep_rules.systems.powers import OPS, Blow
from innkeep_rules.systems.stats import Change, Context, Rider
from innkeep_rules.vocabulary import DamageType, expression, number

from .damage import Sequel, hurt
from .state import Part, system

_DICE = re.compile(r"\d+d(\d+)")


@system.plugs(OPS, Blow)
def strike(turn: Turn, blow: Blow, context: Context) -> None:
    scope = stats.scope(turn, context.actor, context)
    changing = stats.profile(turn, context.actor).modifiers if context.actor else {}
    parts = []
    sequels: tuple[Sequel, ...] = ()
    for op in blow.parts:
        kind = op.type or context.damage_type
        if "damage_type" in changing:
            kind = _converted(turn, kind, context)
        if shared := context.rolls.get(f"{op.damage} {op.type}"):
            parts.append(_part(context.name, shared, kind))
        else:
            dice = _imbued(turn, op.damage, context) if "weapon_dice" in changing else op.damage
            parts.append(rolled(turn, expression(dice, scope), kind, context, context.name))
        if op.bursts:
            parts += _bursts(turn, parts[-1], number(op.bursts, scope), context)
        if op.unresisted:
            context = context.but(tags=context.tags | {"unresisted"})
        if op.then:
            sequels += ((kind, op.then),)
    extras: list[Rider] = []
    if "damage_roll" in changing and any(part.roll for part in parts):
        extras += _bonuses(turn, "damage_roll", _of_types(context, *(part.type for part in parts)))
    on_a_hit = context.riders is not None and "damage" in changing
    changes = stats.read(turn, context.actor, ("damage",), context).changes if on_a_hit else ()
    if changes:
        extras += _added_by(changes)
    extras += context.riders or ()
    for source, extra, own_kind in extras:
        rider = context.but(tags=context.tags | {"rider"}) if not extra.isdigit() else context
        parts.append(rolled(turn, parse(extra), own_kind or parts[0].type, rider, source))
    for _, operation, _ in changes:
        if operation == "floor":
            parts += _up_to_floor(parts, changes)
            break
    hurt(turn, parts, context, sequels)


def rolled(
    turn: Turn, amount: Expression, kind: DamageType | None, context: Context, source: str = ""
) -> Part:
    if amount.constant is not None:
        return Part(source=source, amount=amount.constant, type=kind)
    roll = powers.roll_damage(turn, amount.doubled() if context.doubled else amount, context)
    return _part(source, roll, kind)


def _part(source: str, roll: Roll, kind: DamageType | None) -> Part:
    return Part(source=source, roll=roll, amount=roll.total, type=kind)


def _imbued(turn: Turn, formula: str, context: Context) -> str:
    """A hit's first dice give way to those of `weapon_dice`."""
    others = _bonuses(turn, "weapon_dice", context) if context.riders is not None else []
    return _DICE.sub(others[-1][1], formula, count=1) if others else formula


def _bursts(turn: Turn, first: Part, most: int, context: Context) -> list[Part]:
    dice = first.roll and _DICE.search(first.roll.text)
    if not (first.roll and dice):
        return []
    added: list[Part] = []
    sides, once = int(dice[1]), context.but(doubled=False)
    earned = first.roll.kept.count(sides)
    while len(added) < min(earned, most):
        added.append(rolled(turn, parse(f"1d{sides}"), first.type, once, first.source))
        earned += added[-1].amount == sides
    return added


def _bonuses(turn: Turn, stat: str, context: Context) -> list[Rider]:
    return _added_by(stats.read(turn, context.actor, (stat,), context).changes)


def _added_by(changes: tuple[Change, ...]) -> list[Rider]:
    return [(name, str(amount), None) for name, how, amount in changes if how in ("bonus", "dice")]


def _up_to_floor(parts: list[Part], changes: tuple[Change, ...]) -> list[Part]:
    floor, source = max((int(n), name) for name, how, n in changes if how == "floor")
    kind = parts[0].type
    short = floor - sum(part.amount for part in parts if part.type == kind)
    return [Part(source=source, amount=short, type=kind)] if floor and short > 0 else []


def _converted(turn: Turn, kind: DamageType | None, context: Context) -> DamageType | None:
    """An effect that allows another `damage_type` makes it the one chosen for that effect."""
    me, about = context.actor, _of_types(context, kind)
    for modifier, origin in stats.profile(turn, me).affecting(("damage_type",)):
        if stats.holds(turn, modifier.when, me, about, origin):
            kind = origin.damage_type or kind
    return kind


def _of_types(context: Context, *kinds: DamageType | None) -> Context:
    return context.but(tags=context.tags.union(filter(None, kinds)))
