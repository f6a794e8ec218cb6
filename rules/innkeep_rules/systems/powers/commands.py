"""The intent behind /attack, /cast, /use and their buttons."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from innkeep_rules.kernel import Refused, Signal, Turn, choose
from innkeep_rules.systems import scenes, stats, turns
from innkeep_rules.systems.creatures import MONSTERS, Creature
from innkeep_rules.systems.stats import Context, Grant
from innkeep_rules.vocabulary import Power, number, ops, title

from .planning import Plan, plan
from .ranking import at_will_attacks, is_attack, is_ranged
from .state import system
from .using import begin

Kind = Literal["attack", "spell", "power", "reaction"]

_KINDS: dict[Kind, Callable[[Power], bool]] = {
    "attack": lambda power: is_attack(power) and not power.on,
    "spell": lambda power: power.level is not None,
    "power": lambda _: True,
    "reaction": lambda power: bool(power.on),
}


class Act(turns.Acting):
    power: str = ""
    """Without one, the best attack that can be made."""
    kind: Kind = "attack"
    targets: tuple[str, ...] = Field(default=(), max_length=100)
    level: int | None = None
    choice: str = ""
    distance: int | None = Field(default=None, ge=0)
    tags: tuple[Literal["advantage", "disadvantage", "nonlethal", "ritual", "ready"], ...] = ()
    end_turn: bool = False


@dataclass
class TurnYielded(Signal):
    """A player wants their turn to end once the power that is now queued has run."""

    creature: str


def powers_of(turn: Turn, creature: str, kind: Kind) -> dict[str, Grant]:
    """A creature's powers of one kind, by name."""
    named: dict[str, Grant] = {}
    for grant in stats.profile(turn, creature).powers.values():
        if _KINDS[kind](grant.power):
            name = grant.power.name
            named[f"{name} ({grant.origin.name})" if name in named else name] = grant
    return named


def find_power(turn: Turn, creature: str, typed: str, kind: Kind) -> Grant:
    grant = stats.profile(turn, creature).powers.get(typed)
    if grant and _KINDS[kind](grant.power):
        return grant
    name = turn.get(Creature, creature).name
    return choose(typed, powers_of(turn, creature, kind), f"{kind} of {name}'s")


@system.handles
def act(turn: Turn, intent: Act) -> None:
    actor = turns.claim(turn, intent).id
    if intent.power:
        grants = [find_power(turn, actor, intent.power, intent.kind)]
    else:
        grants = at_will_attacks(turn, actor)
    if "nonlethal" in intent.tags:
        grants = [
            grant for grant in grants if not is_ranged(grant.power) and is_attack(grant.power)
        ]
        if not grants:
            raise Refused("Only a melee attack can knock out. Name a melee weapon, or none.")
    plans = (_plan(turn, actor, grant, intent) for grant in grants)
    chosen = next(plans, None)
    if chosen is None:
        raise Refused(f"{turn.get(Creature, actor).name} has no attack.")
    if chosen.objection:
        chosen = next((other for other in plans if not other.objection), chosen)
    turns.limit(turn, chosen.objection)
    begin(turn, chosen)
    if intent.end_turn:
        turn.notify(TurnYielded(creature=actor))


def most_targets(turn: Turn, power: Power, context: Context) -> int:
    if power.area:
        return 100
    return number(power.volley or power.count, stats.scope(turn, context.actor, context))


def _plan(turn: Turn, actor: str, grant: Grant, intent: Act) -> Plan:
    power = grant.power
    if power.on:
        raise Refused(f"{power.name} is offered at the moment it can be used. See /char tactics.")
    if "ritual" in intent.tags and not power.ritual:
        raise Refused(f"{power.name} cannot be cast as a ritual.")
    if "ready" in intent.tags and power.activation not in ("action", "attack"):
        raise Refused(f"Only something that takes an action can be readied, not {power.name}.")
    targets = [actor] if "ready" in intent.tags else _targets(turn, actor, power, intent.targets)
    planned = plan(
        turn,
        actor,
        grant,
        targets,
        level=intent.level,
        tags=frozenset(intent.tags),
        distance=intent.distance,
    )
    if power.choices or power.forms:
        planned = _with_choice(turn, planned, intent.choice)
    if len(targets) > 1 and len(targets) > (most := most_targets(turn, power, planned.context)):
        too_many = f"{power.name} takes at most {most} target{'s' * (most > 1)}."
        return planned._replace(objection=planned.objection or too_many)
    return planned


def _targets(turn: Turn, actor: str, power: Power, names: tuple[str, ...]) -> list[str]:
    if power.target == "self" or (power.target == "ally" and not names):
        return [actor]
    if not names:
        raise Refused(f"{power.name} needs a target. Name one in targets.")
    targets = scenes.targets(turn, names)
    for target in targets:
        if "dead" in stats.profile(turn, target.id).tags and "revives" not in power.tags:
            raise Refused(f"{target.name} is dead.")
    ids = [target.id for target in targets]
    return ids if power.volley else list(dict.fromkeys(ids))


def options_of(turn: Turn, power: Power) -> dict[str, str]:
    """What a power's `choice` may be, by name."""
    if not power.forms:
        return {title(choice): choice for choice in power.choices}
    fixed = power.forms.max_cr or ""
    most = int(fixed) / 4 if fixed.isdigit() else math.inf
    blocks = turn.catalogue[MONSTERS].items()
    return {b.name: key for key, b in blocks if b.type == "beast" and b.cr <= most}


def _with_choice(turn: Turn, planned: Plan, typed: str) -> Plan:
    power, context = planned.power, planned.context
    options = options_of(turn, power)
    if not typed:
        raise Refused(f"{power.name} needs a choice, such as {', '.join(list(options)[:8])}.")
    choice = typed if typed in options.values() else choose(typed, options, "choice")
    if not power.forms:
        return planned._replace(
            context=context.but(choice=choice),
            objection=planned.objection or _calls_nothing(turn, planned, choice),
        )

    form, target = turn.catalogue[MONSTERS][choice], stats.profile(turn, context.target).block
    most, limit = target.level or target.cr, "more than the target's level or challenge"
    if power.forms.max_cr:
        most = number(power.forms.max_cr, stats.scope(turn, context.actor, context)) / 4
        limit = f"and the most here is {most:g}"
    values = {**context.values, "form_hp": form.hp}
    too_strong = f"{form.name} is challenge {form.cr:g}, {limit}."
    return planned._replace(
        context=context.but(choice=form.name, form=form, values=values),
        objection=planned.objection or (too_strong if form.cr > most else None),
    )


def _calls_nothing(turn: Turn, planned: Plan, choice: str) -> str | None:
    """A choice of summon that is beyond this casting would spend the slot on nothing."""
    power, scope = planned.power, stats.scope(turn, planned.context.actor, planned.context)
    branches = (op.choose.get(choice, ()) for op in power.ops if isinstance(op, ops.Choose))
    for op in (op for branch in branches for op in branch):
        if isinstance(op, ops.Spawn) and number(op.count, scope) < 1:
            return f"This casting of {power.name} is too weak for the choice {title(choice)}."
    return None
