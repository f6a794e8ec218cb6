"""Rolls and pools."""

from innkeep_bot.features.dice.cards import rolled
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.dice_text import working
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, signed, who
from innkeep_rules.systems import generic

from .controls import level, verbs
from .manual import feature


@feature.draws
@feature.explains
def thrown(card: Card, event: generic.Thrown) -> None:
    rolled(card, event.but(dc=None))
    if event.dc is not None:
        for place, roll in enumerate(event.rolls, start=-len(event.rolls)):
            card.lines[place] += f" · {'meets' if roll.total >= event.dc else 'misses'} {event.dc}"


@feature.draws
@feature.explains
def checked(card: Card, event: generic.Checked) -> None:
    roller, what = who(event.creature), f"**{escape(event.label)}**"
    if not event.rolls:
        card.say(f"🙈 {roller} rolls {what} blind. A GM sees it under Why?")
        return
    (name, first), *bonuses = event.terms
    terms = [f"{escape(name)} = {first}" if name != event.label else str(first)]
    terms += [f"{escape(source)} {signed(amount)}" for source, amount in bonuses]
    card.say(f"🎲 {roller} rolls {what} ({', '.join(terms)})")
    roll, goal = event.rolls[0], event.dc
    if event.kind == "percentile":
        goal = sum(amount for _, amount in event.terms)
    outcome = f"{working(roll)} = **{event.score}**"
    if event.kind == "pool":
        plain = roll._replace(notation=(roll.notation[0].partition("k")[0], *roll.notation[1:]))
        dice = working(plain) if roll.throws else "No dice"
        outcome = f"{dice}: **{counted(event.score, 'hit')}**"
    against = "" if goal is None else f" against {goal}"
    card.say(outcome + against + f" · **{escape(event.verdict)}**" * bool(event.verdict))


@feature.draws
def moved(card: Card, event: generic.PoolMoved) -> None:
    verb = verbs(counts_up=event.counts_up)[event.restored]
    verb = "loses" if event.dealt and verb == "spend" else f"{verb}s"
    dice = f" ({working(event.roll)})" if event.roll else ""
    now = f" · {level(event.gauge)}" if event.gauge else ""
    deed = f"{who(event.creature)} {verb} {event.amount} {escape(event.pool)}"
    card.say(f"{'🔺' if event.restored else '🔻'} {deed}{dice}{now}")


@feature.draws
def refreshed(card: Card, event: generic.Refreshed) -> None:
    card.say(f"🏕️ {who(event.creature)} rests, and every pool is restored.")
