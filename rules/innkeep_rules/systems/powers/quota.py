"""Spells that affect so many Hit Points of creatures, the weakest first."""

from itertools import accumulate

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Power, expression

from .state import TableRolled


def within_quota(turn: Turn, power: Power, context: Context, targets: list[str]) -> list[str]:
    """One to whom none of the ops would happen uses none of it up."""
    assert power.quota
    roll = expression(power.quota, stats.scope(turn, context.actor, context)).roll(turn.dice)
    turn.emit(TableRolled(name=context.name, roll=roll))
    health = {
        each: stats.scope(turn, each, Context())("hp")
        for each in targets
        for at in [context.but(target=each)]
        if any(stats.holds(turn, op.when, context.actor, at) for op in power.ops)
    }
    weakest = sorted(filter(health.get, health), key=health.__getitem__)
    so_far = accumulate(health[each] for each in weakest)
    return [each for each, hp in zip(weakest, so_far, strict=True) if hp <= roll.total]
