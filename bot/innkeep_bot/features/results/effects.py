"""Effects that begin and end."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import lasting, until, who
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.effects import EffectApplied, EffectEnded, EffectResisted

from .feature import feature

_LONGEST_LIST = 400


@feature.draws
def applied(card: Card, event: EffectApplied) -> None:
    name = escape(event.name) + (f" {event.level}" if event.level else "")
    parts = f" ({escape(', '.join(event.including))})" if event.including else ""
    span = event.span
    if span.seconds:
        lasts = f"for {lasting(span.seconds, real=span.real)}{' of real time' * span.real}"
    else:
        lasts = until(span.until, (event.anchor or event.creature).name)
    _say_of(card, "🔸", event.creature, f"{name}{parts} {lasts}".rstrip())


@feature.draws
def resisted(card: Card, event: EffectResisted) -> None:
    card.say(f"🛡️ {who(event.creature)} is immune to {escape(event.name)}.")


@feature.draws
def ended(card: Card, event: EffectEnded) -> None:
    fate = {"expired": "wears off", "broken": "is broken"}.get(event.why, "ends")
    fate = f"eases to level {event.level}" if event.level else fate
    _say_of(card, "▫️", event.creature, f"{escape(event.name)} {fate}.")


def _say_of(card: Card, mark: str, creature: Creature, news: str) -> None:
    """Creatures with the same news share a line."""
    names, _, told = (card.lines or [""])[-1].rpartition("**: ")
    if told == news and names.startswith(mark) and len(names) < _LONGEST_LIST:
        card.lines[-1] = f"{names}**, {who(creature)}: {news}"
    else:
        card.say(f"{mark} {who(creature)}: {news}")
