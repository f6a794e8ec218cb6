"""/play, the sheet, and the form that makes or changes a character."""

import json
from dataclasses import replace

from innkeep_bot.features.characters.cards import home, show_sheet
from innkeep_bot.features.fights import join
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Press
from innkeep_bot.ui.forms import Field, Submission
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import change, listing, place, signed, time_left, tip, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import generic
from innkeep_rules.systems.creatures import LONGEST_NAME

from .controls import level, offer_menus, shown, state
from .defining import offer_games
from .manual import feature

MOST_NAMED = 20

_NAME = Field("name", "Name", longest=LONGEST_NAME)
_ATTRIBUTES = Field("attributes", "Attributes", required=False, paragraph=True)


@feature.control("character", private=True)
def open_form(_press: Press, character: str, again: str = "") -> Intent:
    return generic.OpenCharacter(character=character, again=bool(again))


@feature.form("character", "Character", _NAME, _ATTRIBUTES)
async def character_form(form: Submission, character: str) -> Intent:
    return generic.WriteCharacter(sketch=generic.Sketch(character=character, **form.values))


@feature.draws
def offered(card: Card, event: generic.FormOffered) -> None:
    ranges = [f"{low} to {high}" for low, high in dict.fromkeys(event.limits)]
    hint = f"One on each line. They run from {listing(ranges)}" if ranges else ""
    form = replace(character_form, fields=[_NAME, _ATTRIBUTES._replace(hint=hint)])
    sketch = event.sketch
    card.form = form.filled(sketch.character, name=sketch.name, attributes=sketch.attributes)


@feature.draws
def rejected(card: Card, event: generic.FormRejected) -> None:
    card.aside = True
    card.say(f"{escape(event.why)} What you typed is kept.")
    card.offer(open_form.button("Edit again", event.character, 1, style=PRIMARY))


@feature.draws
def entered(card: Card, event: generic.Entered) -> None:
    creature = event.character.creature
    card.say(" · ".join([f"🍺 {who(creature)} joins the game", *state(event.character)]))
    card.offer(home.button("Play", style=PRIMARY), show_sheet.button("Sheet", creature.id))


@feature.draws
def rewritten(card: Card, event: generic.Rewritten) -> None:
    changes = [f"{escape(name)} {old} → {new}" for name, old, new in event.changes]
    if event.former_name != event.creature.name:
        changes.insert(0, f"was called {escape(event.former_name)}")
    why = f" ({escape(event.reason)})" * bool(event.reason)
    card.say(f"✏️ {who(event.creature)}: {', '.join(changes) or 'changed'}{why}")


@feature.draws
def welcomed(card: Card, event: generic.Welcomed) -> None:
    if me := event.character:
        fighting = [f"In a fight in {place(event.fighting_in)}."] if event.fighting_in else []
        card.show(escape(me.creature.name), [" · ".join(state(me)) or "Ready.", *fighting])
        if not event.fighting_here:  # The turn card needs the rows.
            offer_menus(card, me, event.rolls)
        card.offer(
            join.button("Join the fight", style=PRIMARY) if event.can_join else None,
            show_sheet.button("Sheet", me.creature.id),
        )
    else:
        lines = ["Make a character to begin."]
        if ready := ", ".join(event.playable[:MOST_NAMED]):
            lines.append(f"Or take one with `/char pregen`: {escape(ready)}.")
        card.show("Welcome to the inn", lines)
        card.offer(open_form.button("Make a character", "", style=PRIMARY))
    if event.for_a_gm and not event.fighting_here:
        card.panels[-1].lines.append(tip("As a GM you can pick another game, or write your own."))
        offer_games(card)


@feature.draws
def listed(card: Card, event: generic.Listed) -> None:
    lines = [
        " · ".join(
            [who(each.creature) + " (playing)" * (each.creature.id == event.active), *state(each)]
        )
        for each in event.characters
    ]
    card.show("Your characters", lines)


@feature.draws
def gathered(card: Card, event: generic.Gathered) -> None:
    lines = [f"⚔️ A fight is in round {event.round}."] * bool(event.round)
    lines += [" · ".join([who(each.creature), *state(each)]) for each in event.present[:MOST_NAMED]]
    lines += [f"and {len(event.present) - MOST_NAMED} more"] * (len(event.present) > MOST_NAMED)
    card.show("Here and now", lines or ["Nobody sits at this table yet. `/play` begins."])


@feature.draws
def sheet(card: Card, event: generic.NumbersShown) -> None:
    me, lines = event.standing, list[str]()
    sections = {
        "Attributes": [_value(each) for each in event.attributes],
        "Derived": [_value(each) for each in event.derived],
        "Pools": [level(g) + _how(size) for g, size in zip(me.gauges, event.pools, strict=True)],
        "Effects": [_borne(each) for each in event.borne],
    }
    for heading, section in sections.items():
        lines += ["", f"__{heading}__", *section] * bool(section)
    card.show(escape(me.creature.name), lines[1:] or ["This game has no attributes."])
    if event.editable:
        card.offer(open_form.button("Edit", me.creature.id))
    if event.as_file:
        summary = {
            "name": me.creature.name,
            "values": {v.name: v.working.value for v in (*event.attributes, *event.derived)},
            "pools": {gauge.name: {"now": shown(gauge), "max": gauge.most} for gauge in me.gauges},
            "effects": me.effects,
        }
        card.files["creature.json"] = json.dumps(summary, indent=2, ensure_ascii=False)


def _value(value: generic.Value) -> str:
    return f"{escape(value.name)} **{value.working.value}**{_how(value)}"


def _how(value: generic.Value) -> str:
    working = value.working
    steps = [f"{signed(working.base - value.base)} from other values"] * (
        working.base != value.base
    )
    steps += map(change, working.changes)
    return f" (base {value.base}, {', '.join(steps)})" if steps else ""


def _borne(effect: generic.Borne) -> str:
    lasts = time_left(effect.seconds, effect.until, effect.anchor, real=effect.real)
    does = f": {escape(effect.does)}" * bool(effect.does)
    return f"**{escape(effect.name)}**{f' ({lasts})' * bool(lasts)}{does}"
