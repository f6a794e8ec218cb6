"""Damage, healing and death."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.dice_text import working
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import change, vigour, who
from innkeep_rules.systems.vitals import (
    Damaged,
    DeathSaveCounted,
    Died,
    Healed,
    HealingBlocked,
    Revived,
    Stabilised,
)

from .feature import feature

_TOLD_ONCE = 20
"""Dice that take this much room are shown for the first creature that a blast hits."""
_DEFENCES: dict[object, str] = {
    "resistance": "resisted",
    "vulnerability": "vulnerable",
    "immunity": "immune",
}


@feature.draws
def damage(card: Card, event: Damaged) -> None:
    if event.unattended:  # A channel does not want a message every three seconds.
        return
    parts, notes = event.parts, []
    kinds = " and ".join({part.type: None for part in parts if part.type}) or "damage"
    if len(parts) > 1 or parts[0].roll or event.defences:
        dice = " + ".join([working(p.roll) if p.roll else str(p.amount) for p in parts])
        if len(dice) < _TOLD_ONCE or not any(dice in line for line in card.lines):
            notes.append(dice)
    if event.times > 1:
        notes.append(f"{event.times} times")
    if event.halved:
        notes.append("halved")
    if event.defences:
        notes += dict.fromkeys([_DEFENCES[g] for _, _, g in event.defences if g in _DEFENCES])
        notes += [change(step) for step in event.defences if step[1] == "bonus"]
    detail = f" · {', '.join(notes)}" if notes else ""
    taken = f"{who(event.creature)} takes **{event.amount}** {kinds}"
    card.say(f"💥 {taken}{detail} · {vigour(event.health)}")


@feature.explains
def damage_in_full(card: Card, event: Damaged) -> None:
    card.say(f"Damage to {who(event.creature)}")
    for part in event.parts:
        source = f"{escape(part.source)}: " if part.source else ""
        dice = f"{working(part.roll)} = " if part.roll else ""
        card.say(f"- {source}{dice}{part.amount} {part.type or ''}".rstrip())
    card.lines += ["- Halved"] * event.halved + [f"- {change(step)}" for step in event.defences]
    card.lines += [f"- {event.times} times over"] * (event.times > 1)
    card.say(f"- Taken: **{event.amount}**")


@feature.draws
@feature.explains
def healing(card: Card, event: Healed) -> None:
    if event.unattended:
        return
    gain = (
        f"gains **{event.amount}** temporary HP"
        if event.temporary
        else f"regains **{event.amount}** HP"
    )
    how = ", ".join(filter(None, (escape(event.cause), event.roll and working(event.roll))))
    card.say(f"💚 {who(event.creature)} {gain} · {f'{how} · ' * bool(how)}{vigour(event.health)}")


@feature.draws
def healing_blocked(card: Card, event: HealingBlocked) -> None:
    card.say(f"🚫 {who(event.creature)} regains no HP, because of {escape(event.by)}.")


@feature.draws
def death_saves(card: Card, event: DeathSaveCounted) -> None:
    tally = f"{event.successes} of 3 successes, {event.failures} of 3 failures"
    card.say(f"⏳ {who(event.creature)}: {tally}")


@feature.draws
def stabilised(card: Card, event: Stabilised) -> None:
    card.say(f"🩹 {who(event.creature)} is stable.")


@feature.draws
def died(card: Card, event: Died) -> None:
    if event.why == "vanished":
        card.say(f"🌫️ {who(event.creature)} is gone.")
        return
    if card.lines and card.lines[-1].startswith(f"💥 {who(event.creature)}"):
        card.lines[-1] = card.lines[-1].removesuffix(" · Down")
    card.say(
        f"💀 {who(event.creature)} dies{' of massive damage' * (event.why == 'massive damage')}."
    )


@feature.draws
def revived(card: Card, event: Revived) -> None:
    card.say(f"🌅 {who(event.creature)} returns to life.")
