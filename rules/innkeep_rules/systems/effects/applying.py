"""How an effect begins."""

from innkeep_rules.kernel import Refused, Turn, slug
from innkeep_rules.systems import powers, scenes, stats
from innkeep_rules.systems.creatures import MONSTERS, Creature
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context, Origin, Reshaped
from innkeep_rules.vocabulary import (
    Effect,
    Moment,
    Span,
    expression,
    fill_braces,
    number,
    ops,
    read_span,
)

from . import keeping
from .lasting import timing_of
from .state import EFFECTS, EffectApplied, EffectResisted, Instance, system

MOST_EFFECTS = 100
"""Limit on fights: effects on one creature."""

_REMEMBERED = ("slot", "mod", "dc", "amount", "stacks", "spell_attack")


@system.plugs(OPS, ops.Apply)
def apply_op(turn: Turn, op: ops.Apply, context: Context) -> None:
    scope = stats.scope(turn, context.actor, context)
    if op.most and _other_bearers(turn, _id_of(op, context), context) >= number(op.most, scope):
        return
    if op.amount:
        amount = expression(op.amount, scope).roll(turn.dice).total
        if op.adds and (earlier := keeping.find(turn, context.target, _id_of(op, context))):
            amount += earlier.origin.values.get("amount", 0)
        context = context.but(values={**context.values, "amount": amount})
    if op.form:
        context = context.but(form=turn.catalogue[MONSTERS].get(op.form))
    if op.outlasts:
        context = context.but(parent=None)
    effect = turn.catalogue[EFFECTS].get(op.apply) if isinstance(op.apply, str) else op.apply
    if effect:
        duration = op.duration or effect.duration or context.duration or ""
        apply(turn, op.apply, context, read_span(fill_braces(duration, scope)))


def apply(
    turn: Turn,
    what: str | Effect,
    context: Context,
    span: Span | None = None,
    *,
    name: str = "",
    anchor: str = "",
    key: str = "",
    levels: int = 1,
) -> None:
    """Put an effect on the context's target, from its actor. Its own duration is the default."""
    bearer = context.target
    effect = turn.catalogue[EFFECTS][what] if isinstance(what, str) else what
    if span is None:
        span = read_span(effect.duration or "")
    name = name or effect.name or context.name
    key = what if isinstance(what, str) else key or slug(name)
    creature = turn.get(Creature, bearer)
    shifts = effect.shape or "shape-shifted" in effect.counts_as
    if _is_immune(turn, bearer, key, context) or (
        shifts and stats.is_blocked(turn, bearer, "shifting")
    ):
        turn.emit(EffectResisted(creature=creature, name=name))
        return

    values = {word: context.values[word] for word in _REMEMBERED if context.values.get(word)}
    # Levels add up on one instance whoever causes them, and so does a condition with no end.
    plain = effect.kind == "condition" and not (
        span != Span() or context.parent or effect.per_source
    )
    source = "" if effect.levels > 1 or plain else context.actor
    if effect.levels > 1:
        earlier = keeping.find(turn, bearer, f"{key}/")
        levels += earlier.origin.values["stacks"] if earlier else 0
        values = {"stacks": min(levels, effect.levels)}
    origin = Origin(
        name=name,
        source=source,
        instance=f"{key}/{source}",
        parent=context.parent,
        spell="spell" in context.tags or context.origin.spell,
        magical="magic" in context.tags or context.origin.magical,
        level=None if plain else _ongoing_level(context),
        item=context.item,
        choice=context.choice,
        values=values if source or not plain or effect.levels > 1 else {},
    )
    if effect.powers and origin.spell and source == bearer:
        origin = origin.but(ability=context.ability)
    if origin.parent and not keeping.find(turn, *origin.parent):
        return
    instance = Instance(
        key=key,
        origin=origin,
        custom=None if isinstance(what, str) else what,
        form=context.form if effect.shape else None,
        worldly=bool(scenes.room_of(turn.scene)),
        **timing_of(turn, effect, context, span, anchor),
    )
    if len(keeping.instances_of(turn, bearer)) >= MOST_EFFECTS and not effect.managed:
        if context.name:  # A power that cannot add one must not stop the fight that it is in.
            return
        raise Refused(f"A creature can bear at most {MOST_EFFECTS} effects. Remove one first.")
    added = [instance, *_included(turn, instance, effect, context)]
    _store(turn, bearer, added)
    shown = list(dict.fromkeys(i.origin.name for i in added if not i.effect(turn.catalogue).quiet))
    if shown:
        turn.emit(
            EffectApplied(
                creature=creature,
                name=shown[0],
                including=tuple(shown[1:]),
                level=values.get("stacks") if effect.levels > 1 else None,
                span=span,
                anchor=turn.get(Creature, instance.anchor) if span.whose else None,
            )
        )
    for each in added:
        fire_own(turn, "applied", bearer, each)
    turn.notify(Reshaped(creature=bearer))


def fire_own(
    turn: Turn, moment: Moment, bearer: str, instance: Instance, context: Context | None = None
) -> None:
    """Run one effect's triggers for a moment in its own life."""
    for trigger in instance.effect(turn.catalogue).triggers:
        if moment in trigger.on:
            about = context or Context(actor=bearer)
            powers.fire(turn, moment, bearer, trigger, instance.origin, about)


def _id_of(op: ops.Apply, context: Context) -> str:
    key = op.apply if isinstance(op.apply, str) else slug(op.apply.name or context.name)
    return f"{key}/{context.actor}"


def _other_bearers(turn: Turn, instance: str, context: Context) -> int:
    nearby = keeping.within_reach_of(turn, context.actor)
    bearers = {bearer for bearer, each in nearby if each.id == instance} - {context.target}
    return sum("dead" not in stats.profile(turn, bearer).tags for bearer in bearers)


def _ongoing_level(context: Context) -> int | None:
    if context.duration and "spell" in context.tags:
        return context.values.get("slot", 0)
    return context.origin.level if context.parent else None


def _is_immune(turn: Turn, bearer: str, key: str, context: Context) -> bool:
    # A damage type may share an effect's name, and immunity to poison damage does stop Poison.
    modifiers = stats.profile(turn, bearer).modifiers
    return key in modifiers and bool(stats.read(turn, bearer, (key,), context).sources("immunity"))


def _included(turn: Turn, whole: Instance, effect: Effect, context: Context) -> list[Instance]:
    bearer, parts = context.target, []
    for key in effect.includes:
        part = turn.catalogue[EFFECTS].get(key)
        if not part or f">{key}>" in f"{whole.id}>" or _is_immune(turn, bearer, key, context):
            continue
        origin = whole.origin.but(
            name=part.name, instance=f"{whole.id}>{key}", parent=(bearer, whole.id)
        )
        instance = Instance(key=key, origin=origin, included=True)
        parts += [instance, *_included(turn, instance, part, context)]
    return parts


def _store(turn: Turn, bearer: str, added: list[Instance]) -> None:
    """The same effect from the same source is renewed, not doubled."""
    first = added[0]
    others = [i for i in keeping.instances_of(turn, bearer) if i.id.split(">")[0] != first.id]
    keeping.keep(turn, bearer, (*others, *added))
    for creature in (first.origin.source, first.anchor, (first.origin.parent or ("",))[0]):
        keeping.tie(turn, creature, bearer)
