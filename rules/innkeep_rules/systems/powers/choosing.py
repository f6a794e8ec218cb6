"""What a power lets its user pick, such as an ability or a form."""

import math

from innkeep_rules.kernel import Refused, Turn, choose
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import MONSTERS
from innkeep_rules.vocabulary import DAMAGE_TYPES, SIZES, Power, number, ops, title

from .planning import Plan


def options_of(turn: Turn, power: Power) -> dict[str, str]:
    """What a power's `choice` may be, by name."""
    if not power.forms:
        return {title(choice): choice for choice in power.choices}
    fixed = power.forms.max_cr or ""
    most = int(fixed) / 4 if fixed.isdigit() else math.inf
    blocks = turn.catalogue[MONSTERS].items()
    types = power.forms.types
    sizes = SIZES[: SIZES.index(power.forms.max_size) + 1]
    return {
        b.name: key for key, b in blocks if b.type in types and b.size in sizes and b.cr <= most
    }


def with_choice(turn: Turn, planned: Plan, typed: str) -> Plan:
    power, context = planned.power, planned.context
    typed = typed or power.usual
    if not (power.choices or power.forms):
        return _with_amount(planned, typed) if power.amount and typed else planned
    options = options_of(turn, power)
    if not typed:
        raise Refused(f"{power.name} needs a choice, such as {', '.join(list(options)[:8])}.")
    choice = typed if typed in options.values() else choose(typed, options, "choice")
    if not power.forms:
        kind = choice if choice in DAMAGE_TYPES else context.damage_type
        return planned.but(
            power=power.but(area=power.areas[choice]) if choice in power.areas else power,
            context=context.but(choice=choice, damage_type=kind),
            objection=planned.objection or _calls_nothing(turn, planned, choice),
        )

    form, target = turn.catalogue[MONSTERS][choice], stats.profile(turn, context.target).block
    most, limit = target.level or target.cr, "more than the target's level or challenge"
    if power.forms.max_cr:
        most = number(power.forms.max_cr, stats.scope(turn, context.actor, context)) / 4
        limit = f"and the most here is {most:g}"
    values = {**context.values, "form_hp": form.hp}
    too_strong = f"{form.name} is challenge {form.cr:g}, {limit}. Choose a weaker form."
    return planned.but(
        context=context.but(choice=form.name, form=form, values=values),
        objection=planned.objection or (too_strong if form.cr > most else None),
    )


def _with_amount(planned: Plan, typed: str) -> Plan:
    power, context = planned.power, planned.context
    if not (typed.isdecimal() and 1 <= int(typed[:10]) <= power.amount):
        raise Refused(f"{power.name} takes a number from 1 to {power.amount} as its choice.")
    return planned.but(context=context.but(values={**context.values, "amount": int(typed)}))


def _calls_nothing(turn: Turn, planned: Plan, choice: str) -> str | None:
    """A choice of summon that is beyond this casting would spend the slot on nothing."""
    power, scope = planned.power, stats.scope(turn, planned.context.actor, planned.context)
    branches = (op.choose.get(choice, ()) for op in power.ops if isinstance(op, ops.Choose))
    for op in (op for branch in branches for op in branch):
        if isinstance(op, ops.Spawn) and number(op.count, scope) < 1:
            weak = f"This casting of {power.name} is too weak for the choice {title(choice)}."
            return f"{weak} Use a higher slot, or choose another."
    return None
