"""/gm effect, with modifiers of this game's values: `Might +1, Defence x2, checks -1d4`."""

import re
from collections.abc import Iterable, Iterator

from pydantic import Field

from innkeep_rules.dice import DiceError, parse
from innkeep_rules.kernel import (
    TOPICS,
    Catalogue,
    Domain,
    Refused,
    Suggest,
    Turn,
    choose,
    fold,
    slug,
)
from innkeep_rules.rulesets.generic import key_of
from innkeep_rules.rulesets.generic.game import ALL_CHECKS
from innkeep_rules.systems import effects, scenes
from innkeep_rules.systems.effects.commands import give_effect
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Effect, Entry, Modifier, Span, read_span

from .names import INITIATIVE
from .rolls import roll_stat
from .state import rules_of, stat_of, system

_OPERATIONS = {"+": "bonus", "-": "bonus", "at least": "floor", "at most": "cap"}
_AMOUNT = r"-?\d{0,4}[d.]?\d{1,4}"
_CHANGE = re.compile(
    rf"(?P<what>\D+?) ?(?P<how>[-+×*]|\bx|\bat least|\bat most) ?(?P<by>{_AMOUNT})"
)
_BONUS_FIRST = re.compile(rf"(?P<how>[-+]) ?(?P<by>{_AMOUNT}) (?:to )?(?P<what>\D+)")
_DURATIONS = "Try 10s, 5m, 2h or 3d of real time, 3 rounds, or until end of its next turn."


class Preset(Entry):
    """An effect that a pack names, as a GM would type it."""

    modifiers: str = Field(default="", max_length=300)
    """Such as `Nerve -1, checks -1`."""
    duration: str = ""
    """Such as `2 rounds`."""


def _faults(preset: Preset, catalogue: Catalogue) -> Iterator[str]:
    try:
        field = "modifiers"
        _modifiers(catalogue, preset.modifiers)
        field = "duration"
        _span(preset.duration)
    except Refused as refusal:
        yield f"{field}: {refusal}"


PRESETS = system.reads(Domain("effects", Preset, _faults))


@system.handles
def affect(turn: Turn, intent: effects.GiveEffect) -> None:
    """Any name will do. A bearer keeps its own copy, so no later pack changes it."""
    if intent.level or intent.save or intent.source:
        raise Refused("In this game an effect has modifiers, a duration and a note, and no more.")
    if intent.remove:
        give_effect(turn, intent)
        return
    if not (name := " ".join(intent.effect.split())):
        raise Refused("Give the effect a name.")
    named = (each for each in turn.catalogue[PRESETS].values() if fold(each.name) == fold(name))
    preset = next(named, Preset(name=name))
    typed = intent.modifiers or preset.modifiers
    effect = Effect(
        name=preset.name,
        description=typed,
        modifiers=_modifiers(turn.catalogue, typed),
        note=intent.note or preset.note,
    )
    span = _span(preset.duration if intent.duration is None else intent.duration)
    anchor = effects.anchor_of(turn, span)
    for target in scenes.gm_targets(turn, intent.targets):
        context = Context(target=target.id)
        effects.apply(turn, effect, context, span, anchor=anchor, key=stat_of(slug(effect.name)))


@system.plugs(TOPICS, "effect")
def _suggested(turn: Turn, _ask: Suggest) -> Iterable[str]:
    borne = (name for each in scenes.in_view(turn) for name in effects.names(turn, each.id))
    return dict.fromkeys([*turn.catalogue.names(PRESETS), *borne])


def _span(typed: str) -> Span:
    try:
        span = read_span(typed)
    except ValueError:
        span = None
    if span is None or span.until in ("short", "long"):
        raise Refused(f"“{typed}” is not a duration in this game. {_DURATIONS}")
    return span


def _modifiers(catalogue: Catalogue, typed: str) -> list[Modifier]:
    parts = re.split("[,;]", " ".join(typed.casefold().replace("−", "-").split()))
    return [_modifier(catalogue, part.strip()) for part in parts if part.strip()]


def _modifier(catalogue: Catalogue, part: str) -> Modifier:
    game = rules_of(catalogue).game
    values = {name: stat_of(key_of(name)) for name in (*game.attributes, *dict(game.formulas()))}
    rolls = {name: roll_stat(name) for name in (ALL_CHECKS, INITIATIVE)}
    rolls = {name: stat for name, stat in rolls.items() if stat_of(name) not in values.values()}
    example = next(iter(values), ALL_CHECKS)
    unclear = Refused(
        f"“{part}” is not a modifier. Try: {example} +1, {example} x2, {example} at most 0,"
        " checks -1d4 or initiative +2. Only the last two take dice, and only + or -."
    )
    if not (found := _CHANGE.fullmatch(part) or _BONUS_FIRST.fullmatch(part)):
        raise unclear
    stat, how = choose(found["what"], values | rolls, "value"), found["how"]
    operation, amount = _OPERATIONS.get(how, "scale"), "-" * (how == "-") + found["by"]
    try:
        is_dice = parse(amount).constant is None
        modifier = Modifier.model_validate({"stat": stat, operation: amount})
    except (DiceError, ValueError):
        raise unclear from None
    if operation != "bonus" if stat in rolls.values() else is_dice:
        raise unclear
    if "." in amount and operation != "scale":
        raise unclear
    return modifier
