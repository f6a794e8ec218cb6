"""/gm effect."""

from typing import Literal

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, Intent, Refused, Turn, choose, slug
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Effect, Span, read_span

from . import keeping
from .applying import apply
from .ending import remove
from .short_form import read_modifiers, read_save
from .state import EFFECTS, system


class GiveEffect(Intent):
    """With a kind, modifiers or a note, `effect` names one of the GM's own making."""

    policy = GM_COMMAND

    targets: tuple[str, ...] = Field(min_length=1)
    effect: str = Field(min_length=1, max_length=60)
    duration: str | None = None
    level: int | None = Field(default=None, ge=1, le=20)
    remove: bool = False
    save: str = ""
    source: str = ""
    kind: Literal["boon", "curse"] | None = None
    modifiers: str = ""
    note: str = Field(default="", max_length=300)


def offered_effects(turn: Turn) -> dict[str, str]:
    effects = turn.catalogue[EFFECTS]
    hidden = {key for key, effect in effects.items() if effect.managed or effect.quiet}
    return {name: key for name, key in turn.catalogue.names(EFFECTS).items() if key not in hidden}


@system.handles
def give_effect(turn: Turn, intent: GiveEffect) -> None:
    targets = scenes.gm_targets(turn, intent.targets)
    if intent.remove:
        _take_away(turn, targets, intent)
        return
    what = _described(turn, intent)
    effect = turn.catalogue[EFFECTS][what] if isinstance(what, str) else what
    if intent.level and effect.levels == 1 and intent.level > 1:
        raise Refused(f"{effect.name} has no levels. Leave out level.")
    span = typed_span(effect.duration or "" if intent.duration is None else intent.duration)
    anchor = anchor_of(turn, span)
    source = scenes.find(turn, intent.source).id if intent.source else ""
    for target in targets:
        if intent.level and effect.levels > 1:  # A stated level is the new level, not an addition.
            remove(turn, target.id, slug(effect.name), silently=True)
        context = Context(actor=source, target=target.id, values={"dc": 10})
        apply(turn, what, context, span, anchor=anchor, levels=intent.level or 1)


def _described(turn: Turn, intent: GiveEffect) -> str | Effect:
    saves = [read_save(intent.save)] if intent.save else []
    if intent.kind or intent.modifiers or intent.note:
        if slug(intent.effect) in turn.catalogue[EFFECTS]:
            raise Refused(f"{intent.effect} already exists. Give your own effect another name.")
        return Effect(
            name=" ".join(intent.effect.split()),
            kind=intent.kind or "other",
            modifiers=read_modifiers(turn, intent.modifiers),
            triggers=saves,
            note=intent.note,
        )
    try:
        key = choose(intent.effect, offered_effects(turn), "effect")
    except Refused as refusal:
        raise Refused(f"{refusal} To make your own, add kind or modifiers.") from None
    effect = turn.catalogue[EFFECTS][key]
    return effect.but(triggers=(*effect.triggers, *saves)) if saves else key


def anchor_of(turn: Turn, span: Span) -> str:
    """The creature whose turn a duration names, if it names one."""
    return "" if span.whose in ("", "its", "your", "this") else scenes.find(turn, span.whose).id


def typed_span(typed: str) -> Span:
    try:
        return read_span(typed)
    except ValueError as error:
        raise Refused(str(error)) from None


def _take_away(turn: Turn, targets: list[Creature], intent: GiveEffect) -> None:
    borne = {
        instance.origin.name: instance.key
        for target in targets
        for instance in keeping.instances_of(turn, target.id)
        if instance.key not in ("dead", "down")
    }
    if not borne:
        raise Refused("They have no effect to remove. Leave out remove:True to apply one.")
    key = choose(intent.effect, borne, "effect on them")
    for target in targets:
        remove(turn, target.id, key, intent.level)
