"""Which of a creature's powers hits hardest, for default buttons."""

from collections.abc import Iterable

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import positions, stats
from innkeep_rules.systems.stats import Grant, Profile, per_powers
from innkeep_rules.vocabulary import Op, Power, Scope, expression, number, ops

from .contexts import context_of

_CROWDED, _AT_EASE = 0.6, 0.99
"""What a ranged attack counts for next to an enemy, and elsewhere, where a tie goes to melee."""
_ODDS = 0.5
"""A ranking is made with no target in mind, so any condition is as likely to hold as not."""


def is_attack(power: Power) -> bool:
    return power.activation == "attack" or any(
        isinstance(op, ops.Attack | ops.Use) for op in power.ops
    )


def is_ranged(power: Power) -> bool:
    return any(isinstance(op, ops.Attack) and op.attack == "ranged" for op in power.ops)


def is_melee(power: Power) -> bool:
    for op in power.ops:
        if type(op) is ops.Attack and op.attack == "melee" and not op.remote:
            return True
    return False


def at_will_attacks(turn: Turn, creature: str) -> list[Grant]:
    """Attacks that spend nothing limited, and so are safe to pick for someone, best first."""
    weight_of_ranged = _CROWDED if positions.near_enemies(turn, creature) else _AT_EASE
    return _ranked(stats.profile(turn, creature), creature, weight_of_ranged)


@per_powers
def _ranked(known: Profile, creature: str, weight_of_ranged: float) -> list[Grant]:
    worth = {
        key: _expected(known, creature, grant) * (weight_of_ranged if is_ranged(grant.power) else 1)
        for key, grant in known.powers.items()
        if _is_at_will(grant.power)
    }
    keys = sorted((key for key in worth if worth[key] > 0), key=lambda key: -worth[key])
    return [known.powers[key] for key in keys]


def _is_at_will(power: Power) -> bool:
    plain = power.target == "enemy" and power.activation in ("attack", "action")
    return plain and not (power.on or power.choices or power.level or power.cost or power.uses)


def _expected(known: Profile, creature: str, grant: Grant) -> float:
    power = grant.power
    values = context_of(known, creature, grant, power.cast_at or power.level or 0).values

    def scope(name: str) -> int:
        return values[name] if name in values else known.value(name)

    shots = number(power.volley, scope) if power.volley else 1
    return shots * _of_ops(known, creature, power.ops, scope)


def _of_ops(known: Profile, creature: str, steps: Iterable[Op], scope: Scope) -> float:
    total = 0.0
    for op in steps:
        if isinstance(op, ops.Damage):
            total += max(0.1, expression(op.damage, scope).average) * (_ODDS if op.when else 1)
        elif isinstance(op, ops.If):
            branches = (_of_ops(known, creature, way, scope) for way in (op.then, op.otherwise))
            total += _ODDS * sum(branches)
        elif isinstance(op, ops.Attack):
            total += _of_ops(known, creature, op.hit, scope)
        elif isinstance(op, ops.Save):
            total += _of_ops(known, creature, (*op.half, *op.fail), scope)
        elif isinstance(op, ops.Use) and (used := known.powers.get(op.use)):
            chained = any(isinstance(inner, ops.Use) for inner in used.power.ops)
            total += 0 if chained else op.times * _expected(known, creature, used)
    return total
