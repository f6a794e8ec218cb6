"""Paying for a plan, and setting it going."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import pools, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import CONCENTRATION, Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import (
    Effect,
    Label,
    Power,
    automation,
    borrowed_by,
    notes_in,
    ops,
    read_span,
)

from . import spell_limits
from .contexts import RELEASE
from .planning import Plan
from .running import run
from .state import PowerBegan, PowerUsed
from .using import Using, lasts

RITUAL_SECONDS = 600


def begin(turn: Turn, plan: Plan) -> None:
    """Pay for a plan and set it going."""
    power, context = plan.power, plan.context
    actor = context.actor
    economy.pay(turn, actor, plan.price)
    for pool, amount in plan.costs.items():
        pools.change(turn, actor, pool, -amount)
    if power.movement:
        economy.walk(turn, actor, power.movement)
    if power.level is not None:
        spell_limits.count(turn, actor, power, plan.slot)
    if power.once_per_turn:
        turns.mark(turn, f"once {actor} {context.power}")
    if power.takes or "ritual" in context.tags:
        _take_time(turn, power, context)

    turn.emit(_used(turn, plan))
    if "ready" in context.tags:
        power, context = _held(power, context)
    turn.notify(PowerBegan(power, context))
    if plan.targets == [context.target] and not _needs_staging(power):
        run(turn, power.ops, context)
        return
    stage = "start" if power.level is not None else "declare"
    turn.queue(
        Using(stage=stage, context=context, power=power, targets=plan.targets, slot=plan.slot)
    )


def _take_time(turn: Turn, power: Power, context: Context) -> None:
    seconds = RITUAL_SECONDS if "ritual" in context.tags else 0
    seconds += read_span(power.takes or "").seconds or 0
    if seconds and not turns.in_fight(turn, context.actor):
        turns.pass_time(turn, context.actor, seconds)


def _used(turn: Turn, plan: Plan) -> PowerUsed:
    power, context = plan.power, plan.context
    label, note = _label(turn, power, context)
    targets = () if plan.targets == [context.actor] else dict.fromkeys(plan.targets)
    return PowerUsed(
        actor=turn.get(Creature, context.actor),
        name=power.name,
        targets=tuple([turn.get(Creature, each) for each in targets]),
        activation=power.activation,
        slot=None if power.level is None else context.values["slot"],
        choice=context.choice if power.choices or power.forms else "",
        readied="ready" in context.tags,
        is_attack_roll=bool(power.ops) and type(power.ops[0]) is ops.Attack,
        rider=bool(power.on) and power.activation == "free",
        automation=label,
        note=note,
    )


def _label(turn: Turn, power: Power, context: Context) -> tuple[Label, str]:
    """How much of it runs, and the first note on what does not."""
    memo, key = stats.profile(turn, context.actor).power_memo, ("label", context.power)
    if key not in memo:
        parts = (power, *borrowed_by(power, turn.catalogue))
        memo[key] = automation(*parts), next((note for _, note in notes_in(*parts)), "")
    label: tuple[Label, str] = memo[key]
    return label


def _needs_staging(power: Power) -> bool:
    return lasts(power) or bool(power.volley) or "spell" in power.tags


def _held(power: Power, context: Context) -> tuple[Power, Context]:
    """Ready (p186): the power is paid for now, and granted back as a reaction."""
    release = power.but(
        name=f"{RELEASE}{power.name}"[:60],
        activation="reaction",
        level=None,
        cost={},
        uses=None,
        ability=(context.ability,) if context.ability else (),
        tags=("readied", *sorted(context.tags - {"ready", "action", "attack"})),
        ops=(ops.Remove(remove="this", to="self"), *power.ops),
    )
    holding = Effect(name=f"Readied {power.name}"[:60], powers={"release": release})
    is_spell = power.level is not None
    wrapper = Power(
        name=power.name, level=power.level, concentration=is_spell, ops=ops.Apply(apply=holding)
    )
    parent = (context.actor, CONCENTRATION) if is_spell else None
    return wrapper, context.but(duration="until start of your next turn", parent=parent)
