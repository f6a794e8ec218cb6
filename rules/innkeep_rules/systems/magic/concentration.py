"""Concentration is an effect on the caster that the spell's other effects hang on (SRD p179).

Its save and what breaks it are that effect's data.
"""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import effects, stats
from innkeep_rules.systems.powers import PowerBegan, PowerFinished, PowerTookEffect
from innkeep_rules.systems.stats import CONCENTRATION, Context
from innkeep_rules.vocabulary import Effect, Span, fill_braces, ops, parts_of, read_span

from .spellbook import system


@system.hears
def drop_the_last_spell(turn: Turn, event: PowerBegan) -> None:
    if event.power.concentration:
        effects.end(turn, event.context.actor, CONCENTRATION, "removed")


@system.hears
def sustain(turn: Turn, event: PowerTookEffect) -> None:
    power, context = event.power, event.context
    if not (context.duration or power.concentration):
        return
    scope = stats.scope(turn, context.actor, context)
    span = read_span(fill_braces(context.duration or "", scope))
    on_caster = context.but(target=context.actor)
    if power.concentration:
        name = f"Concentrating on {power.name}"
        effects.apply(turn, "concentration", Context(target=context.actor), span, name=name)
    if not (power.leaves or any(isinstance(p, ops.Apply | ops.Spawn) for p in parts_of(power.ops))):
        # A spell that the table plays out still has its time kept.
        marker = Effect(name=power.name, note=power.note)
        effects.apply(turn, marker, on_caster, Span() if power.concentration else span)


@system.hears
def stop_if_nothing_took(turn: Turn, event: PowerFinished) -> None:
    _stop_if_idle(turn, event.context.actor)


@system.hears
def stop_with_the_last_effect(turn: Turn, event: effects.InstanceEnded) -> None:
    parent = event.instance.origin.parent
    if parent and parent[1] == CONCENTRATION:
        _stop_if_idle(turn, parent[0])


def _stop_if_idle(turn: Turn, caster: str) -> None:
    if not effects.dependents(turn, (caster, CONCENTRATION)):
        effects.end(turn, caster, CONCENTRATION, "expired")
