"""Working out what a power would cost, and whether it may be used."""

from innkeep_rules.kernel import Bundle, Registry, Turn
from innkeep_rules.systems import positions, stats
from innkeep_rules.systems.stats import Context, Grant
from innkeep_rules.systems.turns.economy import NOTHING, Price, price
from innkeep_rules.vocabulary import Power

from .state import INABILITIES, OBJECTIONS, Objector
from .stretching import STRETCHING, stretched
from .terms import terms_of


class Plan(Bundle):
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
    power, context, costs, slot, lack = terms_of(turn, actor, grant, level, ritual="ritual" in tags)
    all_tags = context.tags | tags if tags else context.tags
    context = context.but(target=targets[0], tags=all_tags, distance=distance)
    known = stats.profile(turn, actor)
    if not known.modifiers.keys().isdisjoint(STRETCHING):
        power, context = stretched(turn, power, context)
    cost = NOTHING if free else price(turn, power, context)
    if cost.offhand or "second" in tags:
        context = _without_modifier(turn, context, offhand=cost.offhand)
    of_targets, of_user = _concerned(known, turn.registry, grant.id)
    objection = (
        cost.objection
        or _for_targets(turn, of_targets, power, context, targets, aimed and "ready" not in tags)
        or _first_objection(turn, of_user, power, context)
        or lack
    )
    return Plan(power, context, targets, cost, costs, slot, objection)


def _for_targets(
    turn: Turn,
    objectors: list[Objector],
    power: Power,
    context: Context,
    targets: list[str],
    aimed: bool,
) -> str | None:
    for target in targets:
        if power.spread and _strays(turn, target, targets[0], power.spread):
            return f"The other targets of {power.name} are within {power.spread} ft of the first."
        at = context if target == context.target else context.but(target=target)
        for requirement in power.requires if aimed or power.target == "self" else ():
            if not stats.holds(turn, requirement.when, context.actor, at):
                return requirement.says
        if objection := _first_objection(turn, objectors, power, at):
            return objection
    return None


def _first_objection(
    turn: Turn, objectors: list[Objector], power: Power, context: Context
) -> str | None:
    for objector in objectors:
        if objection := objector(turn, power, context):
            return objection
    return None


@stats.per_powers
def _concerned(known: stats.Profile, registry: Registry, key: str) -> list[list[Objector]]:
    """The objectors to ask about a power's targets, and those to ask about its user."""
    power = known.powers[key].power
    return [
        [objector for concerns, objector in registry[socket].items() if concerns(power)]
        for socket in (OBJECTIONS, INABILITIES)
    ]


def _strays(turn: Turn, target: str, first: str, feet: int) -> bool:
    return positions.is_on_the_map(turn, first) and positions.distance(turn, first, target) > feet


def _without_modifier(turn: Turn, context: Context, *, offhand: bool) -> Context:
    """p89-90: a Light weapon's extra attack and Cleave's add no positive modifier to damage."""
    if offhand:
        context = context.but(tags=context.tags | {"offhand"})
        if stats.read(turn, context.actor, ("offhand_modifier",)).sources("allowed"):
            return context
    return context.but(values={**context.values, "mod": min(0, context.values["mod"])})
