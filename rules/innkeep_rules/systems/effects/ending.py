"""How an effect ends, and what ends with it."""

from typing import Literal

from innkeep_rules.kernel import Frame, Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature, CreatureRemoved
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context, Link, Reshaped
from innkeep_rules.vocabulary import number, ops

from . import keeping
from .applying import fire_own
from .state import EFFECTS, CursesLifted, EffectEnded, Instance, InstanceEnded, system

Why = Literal["expired", "removed", "broken", "parent"]


def end(turn: Turn, bearer: str, instance_id: str, why: Why, *, silently: bool = False) -> None:
    instance = keeping.find(turn, bearer, instance_id)
    if instance is None:
        return
    keeping.keep(turn, bearer, (i for i in keeping.instances_of(turn, bearer) if i is not instance))
    effect = instance.effect(turn.catalogue)
    if not (silently or effect.quiet):
        name = instance.origin.name
        turn.emit(EffectEnded(creature=turn.get(Creature, bearer), name=name, why=why))
    for other, child in dependents(turn, (bearer, instance_id)):
        end(
            turn,
            other,
            child.id,
            "parent",
            silently=child.included and (silently or not effect.quiet),
        )
    if effect.triggers:
        now = keeping.now(turn, bearer, instance)
        elapsed = min(now, instance.ends or now) - instance.began
        fire_own(
            turn, "ended", bearer, instance, Context(actor=bearer, values={"elapsed": elapsed})
        )
    turn.notify(InstanceEnded(bearer=bearer, instance=instance))
    turn.notify(Reshaped(creature=bearer))


def dependents(turn: Turn, parent: Link) -> list[tuple[str, Instance]]:
    nearby = keeping.within_reach_of(turn, parent[0])
    return [(bearer, child) for bearer, child in nearby if child.origin.parent == parent]


def remove(
    turn: Turn, bearer: str, key: str, levels: int | None = None, *, silently: bool = False
) -> None:
    """End every copy of an effect, or the one with this id, or take levels off it."""
    for instance in keeping.instances_of(turn, bearer):
        if key not in (instance.key, instance.id):
            continue
        left = instance.origin.values.get("stacks", 1) - levels if levels else 0
        if left <= 0:
            end(turn, bearer, instance.id, "removed", silently=silently)
            continue
        keeping.replace(
            turn, bearer, instance.but(origin=instance.origin.but(values={"stacks": left}))
        )
        creature, name = turn.get(Creature, bearer), instance.origin.name
        turn.emit(EffectEnded(creature=creature, name=name, why="removed", level=left))
        turn.notify(Reshaped(creature=bearer))


@system.plugs(OPS, ops.Remove)
def remove_op(turn: Turn, op: ops.Remove, context: Context) -> None:
    levels = number(op.levels, stats.scope(turn, context.actor, context)) if op.levels else None
    if op.remove == "this":
        remove(turn, context.actor, context.origin.instance, levels)
        return
    bearer = context.target
    named = [
        instance
        for instance in keeping.instances_of(turn, bearer)
        if _is_a(turn, instance, op.remove)
        and stats.holds(turn, op.among, bearer, context, instance.origin)
    ][: op.limit]
    for instance in named:
        remove(turn, bearer, instance.id, levels)
    if op.remove == "curse":
        turn.notify(CursesLifted(creature=bearer, limit=op.limit and op.limit - len(named)))


def _is_a(turn: Turn, instance: Instance, word: str) -> bool:
    if word in turn.catalogue[EFFECTS]:  # The dead count as Incapacitated, which no cure ends.
        return word == instance.key
    effect = instance.effect(turn.catalogue)
    return word in (instance.key, effect.kind, *effect.counts_as)


class Review(Frame):
    """End the effects around a creature whose `needs` no longer holds."""

    creature: str

    def start(self, turn: Turn) -> None:
        for bearer, instance in list(keeping.within_reach_of(turn, self.creature)):
            needs, origin = instance.effect(turn.catalogue).needs, instance.origin
            if needs and not stats.holds(turn, needs, bearer, Context(actor=bearer), origin):
                end(turn, bearer, instance.id, "broken")


@system.hears
def review(turn: Turn, event: Reshaped) -> None:
    if keeping.may_need(turn, event.creature):
        turn.queue(Review(creature=event.creature))


@system.hears
def review_after_a_move(turn: Turn, event: Moved) -> None:
    review(turn, Reshaped(creature=event.creature.id))


@system.hears
def get_up(turn: Turn, event: Moved) -> None:
    if event.how == "stand":
        remove(turn, event.creature.id, "prone", silently=True)


@system.hears
def let_go(turn: Turn, event: CreatureRemoved) -> None:
    """What a creature keeps up, such as a grapple or a spell, goes with it."""
    for bearer, instance in list(keeping.within_reach_of(turn, event.creature)):
        parent, needs = instance.origin.parent, instance.effect(turn.catalogue).needs or ""
        held = instance.origin.source == event.creature and "source." in needs
        if bearer != event.creature and (held or (parent and parent[0] == event.creature)):
            end(turn, bearer, instance.id, "parent")
