"""Hit Points come back by themselves in the world, outside a fight."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import effects, guilds, scenes, stats, turns, vitals

from .schema import system

SHARE_IN_A_TICK = 0.02


@system.hears
def move(turn: Turn, event: scenes.Seated) -> None:
    _set_the_pace(turn, event.creature)


@system.hears
def leave(turn: Turn, event: scenes.Unseated) -> None:
    vitals.mend_at(turn, event.creature, 0)


@system.hears
def fight(turn: Turn, event: turns.ClockChanged) -> None:
    _set_the_pace(turn, event.creature)


@system.hears
def begin_an_effect(turn: Turn, event: effects.EffectApplied) -> None:
    _set_the_pace(turn, event.creature.id)


@system.hears
def end_an_effect(turn: Turn, event: effects.InstanceEnded) -> None:
    _set_the_pace(turn, event.bearer)


def _set_the_pace(turn: Turn, creature: str) -> None:
    if scenes.in_world(turn, creature):
        rate = SHARE_IN_A_TICK * guilds.regeneration(turn, creature, "hp")
        stopped = turns.in_fight(turn, creature) or stats.is_blocked(turn, creature, "healing")
        vitals.mend_at(turn, creature, 0 if stopped else rate)
