"""The sheet: each value, and what has changed it."""

import json

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import change, signed, time_left
from innkeep_rules.systems import generic

from .controls import level, shown
from .making import open_form
from .manual import feature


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
        lines += [f"### {heading}", *section] * bool(section)
    card.show(escape(me.creature.name), lines or ["This game has no attributes."])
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


def _value(value: generic.Score) -> str:
    return f"{escape(value.name)} **{value.working.value}**{_how(value)}"


def _how(value: generic.Score) -> str:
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
