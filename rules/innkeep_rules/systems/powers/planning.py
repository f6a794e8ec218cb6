"""Working out what a power would cost, and whether it may be used."""

from typing import NamedTuple

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import pools, positions, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import CONCENTRATION, Context, Grant, Profile
from innkeep_rules.systems.turns import economy
from innkeep_rules.systems.turns.economy import Price, price
from innkeep_rules.vocabulary import Power, ops, parts_of

from . import spell_limits
from .abilities import abilities_for, implied_ability
from .state import INABILITIES, OBJECTIONS
from .stretching import STRETCHING, stretched


class Plan(NamedTuple):
    power: Power
    context: Context
    targets: list[str]
    price: Price
    costs: dict[str, int]
    slot: str | None
    """The pool, among `costs`, of the spell slot."""
    objection: str | None


def plan(
    turn: Turn,
    actor: str,
    grant: Grant,
    targets: list[str],
    *,
    level: int | None = None,
    free: bool = False,
    tags: frozenset[str] = frozenset(),
    distance: int | None = None,
    aimed: bool = True,
) -> Plan:
    """`free` is for a part of something that is already paid for in actions.

    Unless `aimed`, the targets stand in for some that are yet to be chosen.
    """
    power, known = grant.power, stats.profile(turn, actor)
    slot, level, no_slot = _casting(turn, actor, power, level, "ritual" in tags)
    context = context_of(known, actor, grant, level)
    values = context.values
    if power.uses:
        values = {**values, "uses": pools.left(turn, actor, grant.pool)}
    if slot:
        tags |= {"slotted"}
    context = context.but(
        target=targets[0], tags=context.tags | tags, distance=distance, values=values
    )

    if power.unaided_from and level >= power.unaided_from:
        power, context = power.but(concentration=False), context.but(parent=None)
    if power.ranges:
        power = power.but(range=power.ranges[known.value("tier") - 1])
    if not known.modifiers.keys().isdisjoint(STRETCHING):
        power, context = stretched(turn, power, context)

    cost = Price() if free else price(turn, power, context)
    if cost.offhand or "second" in tags:
        context = _without_modifier(turn, context, offhand=cost.offhand)
    costs = _costs(known, grant, level) | ({slot: 1} if slot else {})
    if "slots" in costs and (lowest := _slots(turn, actor, 1)):
        costs[lowest[0][2]] = costs.pop("slots")
    objection = (
        cost.objection
        or _for_targets(turn, power, context, targets, aimed and "ready" not in tags)
        or _unable(turn, power, context)
        or no_slot
        or (None if power.level is None else spell_limits.objection(turn, actor, power, slot))
        or _unaffordable(turn, power, context, costs)
    )
    return Plan(power, context, targets, cost, costs, slot, objection)


def context_of(known: Profile, actor: str, grant: Grant, level: int) -> Context:
    """The part of a power's context that its user's profile settles."""
    key = (grant.id, level)
    if key not in known.power_memo:
        power, origin = grant.power, grant.origin
        is_spell = power.level is not None
        ability = max(abilities_for(known, grant), key=known.value, default=origin.ability)
        mod = known.value(ability) if ability else 0
        dc = known.fold(
            "dc", known.affecting(("dc",)) * is_spell, 8 + known.value("pb") + mod
        ).value
        tags = {grant.id.rstrip("+"), *power.tags, *(("spell", "magic") * is_spell)}
        tags.update(word for word in (ability, power.activation, power.school) if word)
        tags.update(["item"] * bool(origin.item), ["cantrip"] * (power.level == 0))
        tags.update(f"{op.attack}-attack" for op in power.ops if isinstance(op, ops.Attack))
        if not (ability or is_spell):
            tags.update(implied_ability(known, power))
        if is_spell:
            damaging = any(isinstance(part, ops.Damage) for part in parts_of(power.ops))
            tags.update(["area"] * bool(power.area), ["damaging"] * damaging)
            tags.update("attack-roll" for op in power.ops if isinstance(op, ops.Attack))
        fixed = {name: n for name, n in (("dc", power.dc), ("amount", power.amount)) if n}
        inherited = None if "readied" in power.tags else origin.parent
        known.power_memo[key] = Context(
            actor=actor,
            name=power.name,
            power=grant.id,
            origin=origin,
            tags=frozenset(tags),
            values={"slot": level, "mod": mod, "dc": dc, **origin.values, **fixed},
            ability=ability,
            item=origin.item,
            choice=origin.choice,
            damage_type=origin.damage_type,
            duration=power.duration,
            parent=(actor, CONCENTRATION) if power.concentration else inherited,
        )
    context: Context = known.power_memo[key]
    return context


def slot_levels(turn: Turn, actor: str, power: Power) -> list[int]:
    """The levels that a spell could be cast at now."""
    if power.cast_at is not None:
        return list(range(power.cast_at, power.cast_at + power.upcast + 1))
    return sorted(
        {level for level, _, _ in _slots(turn, actor, power.level)} if power.level else ()
    )


def _slots(turn: Turn, actor: str, lowest: int) -> list[tuple[int, bool, str]]:
    """Lowest first, and at each level those that a short rest brings back."""
    return sorted(
        (rule.slot, rule.recovers != "short", pool)
        for pool, (rule, _) in stats.profile(turn, actor).pools.items()
        if rule.slot >= lowest and pools.left(turn, actor, pool)
    )


def _casting(
    turn: Turn, actor: str, power: Power, level: int | None, ritual: bool
) -> tuple[str | None, int, str | None]:
    """The slot to spend, the level of the casting, and what stands in its way."""
    if not power.level or ritual or power.cast_at is not None:
        lowest = power.cast_at or power.level or 0
        fits = not level or lowest <= level <= lowest + power.upcast
        return None, level or lowest, None if fits else f"{power.name} has no level {level} here."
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


def _costs(known: Profile, grant: Grant, level: int) -> dict[str, int]:
    power = grant.power
    extra = level - power.cast_at if power.cast_at else 0
    costs = {grant.pool: 1} if power.uses else {}
    for pool, amount in power.cost.items():
        own = grant.origin.pool(pool)
        costs[own if own in known.pools else pool] = amount + extra
    return costs


def _unaffordable(turn: Turn, power: Power, context: Context, costs: dict[str, int]) -> str | None:
    if power.once_per_turn and turns.marked(turn, f"once {context.actor} {context.power}"):
        return f"{power.name} can be used once in a turn."
    # One that is held fast has none, and may still spend it to get free.
    mobile = power.movement and economy.speed_of(turn, context.actor)
    if mobile and economy.movement_left(turn, context.actor) < power.movement:
        return f"{power.name} takes {power.movement} ft of movement."
    drawn_on = {
        context.origin.pool(op.pool): 1
        for op in (power.ops if power.level is None else ())
        if isinstance(op, ops.Heal) and op.pool
    }
    for pool, amount in (drawn_on | costs).items():
        if pools.left(turn, context.actor, pool) < amount:
            reading = next((r for r in pools.readings(turn, context.actor) if r.id == pool), None)
            if reading and reading.ready_in:
                return f"{reading.name} is ready again in {reading.ready_in} s."
            has = f"{reading.left} of {reading.max} left" if reading else "none"
            return f"{power.name} costs {amount} of {reading.name if reading else pool}: {has}."
    return None


def _for_targets(
    turn: Turn, power: Power, context: Context, targets: list[str], aimed: bool
) -> str | None:
    for target in targets:
        if power.spread and _strays(turn, target, targets[0], power.spread):
            return f"The other targets of {power.name} are within {power.spread} ft of the first."
        at = context if target == context.target else context.but(target=target)
        for requirement in power.requires if aimed or power.target == "self" else ():
            if not stats.holds(turn, requirement.when, context.actor, at):
                return requirement.says
        for objector in turn.registry[OBJECTIONS].values():
            if objection := objector(turn, power, at):
                return objection
    return None


def _unable(turn: Turn, power: Power, context: Context) -> str | None:
    for objector in turn.registry[INABILITIES].values():
        if objection := objector(turn, power, context):
            return objection
    return None


def _strays(turn: Turn, target: str, first: str, feet: int) -> bool:
    return positions.is_on_the_map(turn, first) and positions.distance(turn, first, target) > feet


def _without_modifier(turn: Turn, context: Context, *, offhand: bool) -> Context:
    """p89-90: a Light weapon's extra attack and Cleave's add no positive modifier to damage."""
    if offhand:
        context = context.but(tags=context.tags | {"offhand"})
        if stats.read(turn, context.actor, ("offhand_modifier",)).sources("allowed"):
            return context
    return context.but(values={**context.values, "mod": min(0, context.values["mod"])})
