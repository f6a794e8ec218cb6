"""/gm aura."""

from typing import Literal

from pydantic import Field

from innkeep_rules.dice import parse
from innkeep_rules.kernel import GM_COMMAND, Intent, Refused, Turn, choose, slug
from innkeep_rules.systems import effects, scenes, vitals
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Effect, Op, Trigger, Zone, ops

from .state import system


class MakeAura(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...] = Field(min_length=1)
    name: str = Field(min_length=1, max_length=50)
    feet: int = Field(ge=5, le=300)
    affects: Literal["all", "others", "allies", "enemies"] = "others"
    effect: str = ""
    modifiers: str = ""
    damage: str = ""
    type: str = ""
    save: str = ""
    difficult: bool = False
    duration: str = ""


@system.handles
def make_aura(turn: Turn, intent: MakeAura) -> None:
    bearers = scenes.gm_targets(turn, intent.targets)
    if (intent.save or intent.type) and not intent.damage:
        raise Refused("A save and a type go with damage. Add damage, such as 2d6.")
    name = " ".join(intent.name.split())
    if slug(name) in turn.catalogue[effects.EFFECTS]:
        raise Refused(f"{name} is already an effect. Give the aura another name.")
    triggers = []
    if intent.damage:
        triggers.append(Trigger(on=("enter", "turn_start"), once_per_turn=True, ops=_harm(intent)))
    zone = Zone(
        area=f"{intent.feet}-foot emanation",
        affects=intent.affects,
        inside=_inside(turn, intent),
        triggers=triggers,
        cost=2 if intent.difficult else 1,
    )
    aura, span = Effect(name=name, zone=zone), effects.typed_span(intent.duration)
    for bearer in bearers:
        effects.apply(turn, aura, Context(actor=bearer.id, target=bearer.id), span)


def _inside(turn: Turn, intent: MakeAura) -> Effect | None:
    if not (intent.effect or intent.modifiers):
        return None
    named = (
        [choose(intent.effect, effects.offered_effects(turn), "effect")] if intent.effect else []
    )
    return Effect(includes=named, modifiers=effects.read_modifiers(turn, intent.modifiers))


def _harm(intent: MakeAura) -> Op:
    if (rolled := parse(intent.damage)).by_tag().keys() != {""} or rolled.average < 0:
        raise Refused(
            "An aura's damage is a number or plain dice, such as 2d6. Its type goes in type."
        )
    damage = ops.Damage(damage=intent.damage.lower(), type=vitals.damage_type_named(intent.type))
    return effects.save_in(intent.save).but(half=(damage,)) if intent.save else damage
