"""/play, and lists of characters."""

from innkeep_bot.features.characters.cards import show_sheet
from innkeep_bot.features.fights import join
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import place, tip, who
from innkeep_rules.systems import generic

from .controls import offer_menus, state
from .defining import offer_games
from .making import open_form
from .manual import feature

MOST_NAMED = 20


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
        card.note(tip("As a GM you can pick another game, or write your own."))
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
