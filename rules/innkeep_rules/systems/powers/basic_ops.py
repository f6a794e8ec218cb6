"""The ops that steer other ops, or touch nothing above pools."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, pools, positions, scenes, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context, Grant
from innkeep_rules.vocabulary import expression, ops

from . import aiming
from .closing import launch
from .contexts import context_of
from .planning import Plan, plan
from .ranking import at_will_attacks, is_melee
from .running import Interruptible, run
from .state import OPS, Narrated, TableRolled, system

HIGHEST_RECOVERED_SLOT = 5


@system.plugs(OPS, ops.If)
def branch(turn: Turn, op: ops.If, context: Context) -> None:
    met = stats.holds(turn, op.condition, context.actor, context)
    run(turn, op.then if met else op.otherwise, context)


@system.plugs(OPS, ops.Choose)
def follow_choice(turn: Turn, op: ops.Choose, context: Context) -> None:
    run(turn, op.choose.get(context.choice, ()), context)


@system.plugs(OPS, ops.Roll)
def roll_on_a_table(turn: Turn, op: ops.Roll, context: Context) -> None:
    roll = expression(op.roll, stats.scope(turn, context.actor, context)).roll(turn.dice)
    turn.emit(TableRolled(name=context.name, roll=roll))
    run(turn, op.then, context.but(values={**context.values, "total": roll.total}))


@system.plugs(OPS, ops.Each)
def for_each(turn: Turn, op: ops.Each, context: Context) -> None:
    aims = (context.but(target=other, distance=None) for other in _around(turn, op, context))
    found = [each for each in aims if stats.holds(turn, op.among, each.actor, each)][: op.limit]
    if op.random and len(found) > 1:
        found = [found[turn.dice(len(found)) - 1]]
    for aim in found:
        run(turn, op.ops, aim)


def _around(turn: Turn, op: ops.Each, context: Context) -> list[str]:
    me = context.actor
    if op.each in ("creature", "other"):
        seated = turn.get(scenes.Scene, turn.scene).seated
        others = [each for each in seated if "dead" not in stats.profile(turn, each).tags]
    else:
        others = [*positions.near_enemies(turn, me)]
    skipped = {"other_near_enemy": context.target, "other": me}.get(op.each)
    return [each for each in others if each != skipped and _is_within(turn, me, each, op.feet)]


def _is_within(turn: Turn, one: str, other: str, feet: int | None) -> bool:
    return feet is None or (
        positions.distance(turn, one, other) <= feet
        and positions.cover_between(turn, one, other) != "total"
    )


@system.plugs(OPS, ops.Narrate)
def narrate(turn: Turn, op: ops.Narrate, _context: Context) -> None:
    turn.emit(Narrated(text=op.narrate))


@system.plugs(OPS, ops.Amend)
def amend(turn: Turn, op: ops.Amend, context: Context) -> None:
    frame = None if context.answering is None else turn.stack[context.answering]
    if isinstance(frame, Interruptible):
        frame.amend(turn, op, context)


@system.plugs(OPS, ops.Resource)
def change_pool(turn: Turn, op: ops.Resource, context: Context) -> None:
    owner = context.target
    amount = expression(op.change, stats.scope(turn, context.actor, context)).roll(turn.dice).total
    changes = {}
    if op.resource == "slots":
        for slot in sorted(pools.readings(turn, owner), key=lambda reading: -reading.slot):
            if 0 < slot.slot <= HIGHEST_RECOVERED_SLOT:
                changes[slot.name] = pools.change(turn, owner, slot.id, amount // slot.slot)
                amount -= changes[slot.name] * slot.slot
    for reading in pools.readings(turn, owner):
        if reading.id in (op.resource, context.origin.pool(op.resource)):
            by = max(0, amount - reading.left) if op.up_to else amount
            changes[reading.name] = pools.change(turn, owner, reading.id, by)
    for name, gained in changes.items():
        if gained > 0:
            turn.emit(
                pools.PoolRefilled(creature=turn.get(Creature, owner), name=name, amount=gained)
            )


@system.plugs(OPS, ops.Use)
def use_another(turn: Turn, op: ops.Use, context: Context) -> None:
    if op.times > 1:
        run(turn, (op.but(times=1, when=None),) * op.times, context)
        return
    if op.use == "lent":
        _use_for_another(turn, context)
        return
    actor = context.actor
    target = _still_standing(turn, context)
    if not target or not stats.is_able(turn, actor):
        return
    tags = frozenset(op.tags) | (context.tags & {"advantage", "disadvantage", "nonlethal"})
    feet = context.distance if target == context.target else None
    for grant in _candidates(turn, op, context):
        aim = actor if grant.power.target == "self" else target
        free = grant.power.activation != "reaction"
        planned = plan(turn, actor, grant, [aim], free=free, tags=tags, distance=feet)
        if not free:
            planned = planned.but(context=planned.context.but(answering=context.answering))
        if not planned.objection:
            launch(turn, _spread(turn, planned) if grant.power.area else planned)
            return


def _use_for_another(turn: Turn, context: Context) -> None:
    known = stats.profile(turn, context.target)
    if grant := next((g for g in known.powers.values() if "lent" in g.power.tags), None):
        theirs = context_of(known, context.target, grant, 0)
        steps = (ops.Use(use=grant.id),) if grant.power.activation == "reaction" else None
        run(turn, steps or grant.power.ops, theirs.but(target=context.actor))


def _spread(turn: Turn, planned: Plan) -> Plan:
    """Nobody is asked where an area falls, so it goes on its target and on enemies close by."""
    power, context = planned.power, planned.context
    if power.target != "enemy" or context.target == context.actor:
        return planned
    wanted = list(dict.fromkeys((context.target, *positions.near_enemies(turn, context.actor))))
    if shape := aiming.shape_of(turn, power, context):
        return aiming.aimed(turn, planned, aiming.best_blast(turn, planned, shape, wanted))
    return planned.but(targets=wanted, context=context.but(caught=tuple(wanted)))


def _candidates(turn: Turn, op: ops.Use, context: Context) -> list[Grant]:
    if op.use == "melee":
        attacks = at_will_attacks(turn, context.actor)
        return [g for g in attacks if is_melee(g.power) and g.power.level is None]
    powers = stats.profile(turn, context.actor).powers
    grant = powers.get(context.cause if op.use == "again" else op.use)
    return [grant] if grant else []


def _still_standing(turn: Turn, context: Context) -> str | None:
    """The target or, once an earlier attack has felled it, the nearest enemy."""
    actor = context.actor
    felled = {"dead", "down"}
    if not felled & stats.profile(turn, context.target).tags:
        return context.target
    unseen = positions.unseen(turn) if turn.get(Creature, actor).owner else ()
    here = [each for each in turn.get(scenes.Scene, turn.scene).seated if each not in unseen]
    feet = positions.distances(turn, actor, here)
    for other in sorted(here, key=feet.__getitem__):
        aside = creatures.same_side(turn, actor, other) or not turns.in_fight(turn, other)
        if not aside and not felled & stats.profile(turn, other).tags:
            return other
    return None if "dead" in stats.profile(turn, context.target).tags else context.target
