"""Effects that begin and end."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import lasting, until, who
from innkeep_rules.systems.effects import EffectApplied, EffectEnded, EffectResisted

from .feature import feature


@feature.draws
def applied(card: Card, event: EffectApplied) -> None:
    name = escape(event.name) + (f" {event.level}" if event.level else "")
    parts = f" ({escape(', '.join(event.including))})" if event.including else ""
    span = event.span
    if span.seconds:
        lasts = f"for {lasting(span.seconds, real=span.real)}{' of real time' * span.real}"
    else:
        lasts = until(span.until, (event.anchor or event.creature).name)
    card.say(f"🔸 {who(event.creature)}: {name}{parts} {lasts}".rstrip())


@feature.draws
def resisted(card: Card, event: EffectResisted) -> None:
    card.say(f"🛡️ {who(event.creature)} is immune to {escape(event.name)}.")


@feature.draws
def ended(card: Card, event: EffectEnded) -> None:
    fate = {"expired": "wears off", "broken": "is broken"}.get(event.why, "ends")
    fate = f"eases to level {event.level}" if event.level else fate
    card.say(f"▫️ {who(event.creature)}: {escape(event.name)} {fate}.")
