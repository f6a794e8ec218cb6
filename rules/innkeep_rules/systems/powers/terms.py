"""A power as its user could use it now, whoever the targets are."""

from typing import NamedTuple

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import pools, stats
from innkeep_rules.systems.stats import Context, Grant, Profile, per_powers
from innkeep_rules.vocabulary import Power, ops

from . import spell_limits
from .contexts import context_of
from .costs import casting, costs_of, unaffordable


class Terms(NamedTuple):
    power: Power
    context: Context
    costs: dict[str, int]
    slot: str | None = None
    objection: str | None = None


def terms_of(turn: Turn, actor: str, grant: Grant, level: int | None, *, ritual: bool) -> Terms:
    known = stats.profile(turn, actor)
    if not level and (unlimited := _unlimited(known, actor, grant.id)):
        return unlimited
    power = grant.power
    slot, level, no_slot = casting(turn, actor, power, level, ritual)
    context = context_of(known, actor, grant, level)
    if power.uses:
        context = context.but(values=context.values | {"uses": pools.left(turn, actor, grant.pool)})
    if slot:
        context = context.but(tags=context.tags | {"slotted"})
    if power.unaided_from and level >= power.unaided_from:
        power, context = power.but(concentration=False), context.but(parent=None)
    if power.ranges:
        power = power.but(range=power.ranges[known.value("tier") - 1])
    costs = costs_of(turn, actor, grant, level, slot)
    objection = (
        no_slot
        or (None if power.level is None else spell_limits.objection(turn, actor, power, slot))
        or unaffordable(turn, power, context, costs)
    )
    return Terms(power, context, costs, slot, objection)


@per_powers
def _unlimited(known: Profile, actor: str, key: str) -> Terms | None:
    """Those of a power that never change, as a sword's do not."""
    grant = known.powers[key]
    power = grant.power
    is_cast = power.level is not None or power.cast_at
    draws = power.uses or power.cost or any(type(op) is ops.Heal and op.pool for op in power.ops)
    if is_cast or draws or power.once_per_turn or power.movement or power.ranges:
        return None
    return Terms(power, context_of(known, actor, grant, 0), {})
