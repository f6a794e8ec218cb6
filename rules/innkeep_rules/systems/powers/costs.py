"""What a power takes from its user's pools: a spell slot, uses, charges."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import pools, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context, Grant
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import Power, ops


def slot_levels(turn: Turn, actor: str, power: Power) -> list[int]:
    """The levels that a spell could be cast at now."""
    if power.cast_at is not None:
        return list(range(power.cast_at, power.cast_at + power.upcast + 1))
    return sorted(
        {level for level, _, _ in _slots(turn, actor, power.level)} if power.level else ()
    )


def casting(
    turn: Turn, actor: str, power: Power, level: int | None, ritual: bool
) -> tuple[str | None, int, str | None]:
    """The slot to spend, the level of the casting, and what stands in its way."""
    if not power.level or ritual or power.cast_at is not None:
        lowest = power.cast_at or power.level or 0
        fits = not level or lowest <= level <= lowest + power.upcast
        unfit = None if fits else f"{power.name} has no level {level} here. Leave out level."
        return None, level or lowest, unfit
    name = turn.get(Creature, actor).name
    if level is not None and level < power.level:
        return None, power.level, f"{power.name} needs a slot of level {power.level} or higher."
    for slot_level, ordinary, pool in _slots(turn, actor, level or power.level):
        # Pact slots come in one level only, so they stand in for a lower one that is asked for.
        if level in (None, slot_level) or not ordinary:
            return pool, slot_level, None
    others = ", ".join(map(str, slot_levels(turn, actor, power)))
    hint = f"Levels left: {others}." if others else "A rest brings slots back."
    return None, level or power.level, f"{name} has no level {level or power.level} slot. {hint}"


def costs_of(turn: Turn, actor: str, grant: Grant, level: int, slot: str | None) -> dict[str, int]:
    """By pool."""
    power = grant.power
    costs = {grant.pool: 1} if power.uses else {}
    for pool, amount in power.cost.items():
        own, extra = grant.origin.pool(pool), level - power.cast_at if power.cast_at else 0
        costs[own if own in stats.profile(turn, actor).pools else pool] = amount + extra
    if slot:
        costs[slot] = 1
    if "slots" in costs and (lowest := _slots(turn, actor, 1)):
        costs[lowest[0][2]] = costs.pop("slots")
    return costs


def unaffordable(turn: Turn, power: Power, context: Context, costs: dict[str, int]) -> str | None:
    if power.once_per_turn and turns.marked(turn, f"once {context.actor} {context.power}"):
        return f"{power.name} can be used once in a turn. Wait for the next."
    # One that is held fast has none, and may still spend it to get free.
    mobile = power.movement and economy.speed_of(turn, context.actor)
    if mobile and economy.movement_left(turn, context.actor) < power.movement:
        return f"{power.name} takes {power.movement} ft of movement. Use it before you move."
    for op in power.ops if power.level is None else ():
        if type(op) is ops.Heal and op.pool:  # It must have something to draw on.
            costs = {context.origin.pool(op.pool): 1} | costs
    for pool, amount in costs.items():
        if pools.left(turn, context.actor, pool) < amount:
            return _short_of(turn, power, context.actor, pool, amount)
    return None


def _short_of(turn: Turn, power: Power, actor: str, pool: str, amount: int) -> str:
    reading = next((each for each in pools.readings(turn, actor) if each.id == pool), None)
    if reading and reading.ready_in:
        return f"{reading.name} is ready again in {reading.ready_in} s."
    has = f"{reading.left} of {reading.max} left" if reading else "none"
    cost = f"{power.name} costs {amount} of {reading.name if reading else pool}: {has}."
    return f"{cost} A rest brings most uses back."


def _slots(turn: Turn, actor: str, lowest: int) -> list[tuple[int, bool, str]]:
    """Lowest first, and at each level those that a short rest brings back."""
    return sorted(
        (rule.slot, rule.recovers != "short", pool)
        for pool, (rule, _) in stats.profile(turn, actor).pools.items()
        if rule.slot >= lowest and pools.left(turn, actor, pool)
    )
