"""Choosing a power and its targets by taps."""

from typing import Literal, Self

from innkeep_rules.kernel import READ, Event, Intent, Refused, Turn, Value, Viewer
from innkeep_rules.systems import fights, pools, powers, scenes, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.fights import Glance
from innkeep_rules.systems.powers.commands import TargetWanted

from .making import system

MOST_OPTIONS = 25


class _Menu(Intent):
    policy = READ

    actor: str
    cue: int | None = None


class ListPowers(_Menu):
    kind: Literal["spell", "other"]


class Aim(_Menu):
    power: str
    level: int | None = None
    choice: str = ""


class PowerLine(Value):
    id: str
    name: str
    activation: str
    level: int | None
    uses: int | None
    immediate: bool
    """Whether there is nothing more to choose."""


class PowersListed(Event):
    journalled = False

    actor: Creature
    cue: int | None
    lines: tuple[PowerLine, ...]
    slots: tuple[pools.Reading, ...]


class AimShown(Event):
    journalled = False

    actor: Creature
    aim: Aim
    name: str
    is_spell: bool
    levels: tuple[int, ...]
    choices: tuple[tuple[str, str], ...]
    targets: tuple[Glance, ...]
    most: int
    on_the_map: bool
    """Whether it is aimed at a place."""

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(targets=tuple(each.as_known_to(viewer) for each in self.targets))


@system.handles
def list_powers(turn: Turn, intent: ListPowers) -> None:
    actor = _actor(turn, intent)
    lines, reasons = [], []
    for grant in powers.powers_of(turn, actor.id, "power").values():
        power = grant.power
        if power.on or (power.level is not None) != (intent.kind == "spell"):
            continue
        if reason := powers.plan(turn, actor.id, grant, [actor.id], aimed=False).objection:
            reasons.append(reason)
            continue
        plain = power.target == "self" and not (power.choices or power.forms or power.level)
        lines.append(
            PowerLine(
                id=grant.id,
                name=power.name,
                activation=power.activation,
                level=power.level,
                uses=pools.left(turn, actor.id, grant.pool) if power.uses else None,
                immediate=plain and not powers.is_aimed_at_a_place(turn, actor.id, power),
            )
        )
    if not lines:
        raise Refused(
            reasons[0]
            if reasons
            else f"{actor.name} knows no spell to cast here. /sheet shows what they can do."
        )
    lines.sort(key=lambda line: (line.level or 0, line.activation != "attack", line.name))
    slots = [
        each for each in pools.readings(turn, actor.id) if each.slot and intent.kind == "spell"
    ]
    turn.emit(PowersListed(actor=actor, cue=intent.cue, lines=tuple(lines), slots=tuple(slots)))


@system.handles
def aim(turn: Turn, intent: Aim) -> None:
    actor = _actor(turn, intent)
    grant = powers.find_power(turn, actor.id, intent.power, "power")
    power = grant.power
    planned = powers.plan(turn, actor.id, grant, [actor.id], level=intent.level, aimed=False)
    if planned.objection:
        raise Refused(planned.objection)
    here = [
        creature
        for creature in scenes.in_view(turn)
        if vitals.is_dead(turn, creature.id) == ("revives" in power.tags)
    ]
    wanted_side = (actor.owner is None) == (power.target == "ally")
    here.sort(key=lambda creature: (creature.owner is None) != wanted_side)
    # On a map, an emanation finds its own targets.
    placed = powers.is_aimed_at_a_place(turn, actor.id, power)
    found = power.target == "self" or (powers.shape_of(turn, power, planned.context) and not placed)
    targets = [] if found else here[:MOST_OPTIONS]
    if not (found or targets):
        raise Refused(f"There is nobody here to use {power.name} on. /play shows who is here.")
    turn.emit(
        AimShown(
            actor=actor,
            aim=intent.but(
                level=planned.context.values["slot"] or None, choice=intent.choice or power.usual
            ),
            name=power.name,
            is_spell=power.level is not None,
            levels=tuple(powers.slot_levels(turn, actor.id, power)),
            choices=tuple(list(powers.options_of(turn, power).items())[:MOST_OPTIONS]),
            targets=tuple(fights.glance(turn, creature.id) for creature in targets),
            on_the_map=placed,
            most=min(len(targets), powers.most_targets(turn, power, planned.context)),
        )
    )


@system.hears
def ask_for_a_target(turn: Turn, wanted: TargetWanted) -> None:
    act = wanted.intent
    grant = powers.find_power(turn, wanted.actor, act.power, act.kind)
    aim(turn, Aim(actor=wanted.actor, cue=act.cue, power=grant.id, level=act.level))


def _actor(turn: Turn, intent: _Menu) -> Creature:
    turns.check_cue(turn, intent.cue)
    return scenes.own_character(turn, intent.actor, borrowed=True)
