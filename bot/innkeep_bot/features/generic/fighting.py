"""The order, and the card that waits for someone to take their turn."""

from innkeep_bot.features.fights.cards import next_turn, round_heading, show_order
from innkeep_bot.features.fights.turn_card import few, take_floor
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.dice_text import working
from innkeep_bot.ui.features import GREEN, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.systems import generic

from .controls import offer_menus, state
from .manual import feature


@feature.draws
def opened(card: Card, _event: generic.OrderOpened) -> None:
    card.echoed = True
    card.say("📯 A fight breaks out!")


@feature.draws
@feature.explains
def joined(card: Card, event: generic.OrderJoined) -> None:
    card.echoed = True
    dice = f" · {working(event.roll)}" if event.roll.throws else ""
    card.say(f"🎲 {who(event.creature)} acts on **{event.roll.total}**{dice}")


@feature.draws
def order(card: Card, event: generic.OrderListed) -> None:
    lines = [
        f"`{each.initiative:>2}` {'▶️ ' * (each.creature.id in event.current)}"
        + " · ".join([who(each.creature), *state(each)])
        for each in event.fighters
    ]
    show_order(card, event.round, lines, "NPCs")


@feature.draws
def turn_card(card: Card, event: generic.TurnCalled) -> None:
    if len(card.lines) > 1 and card.lines[-1] == round_heading(event.round):
        card.lines.pop()  # The title says it.
    card.ping(event.calling, "your turn.")
    lines = [" · ".join(shown)] if (shown := state(event.actor)) else []
    lines.append(f"Up next: {escape(event.up_next)}")
    card.show(f"{escape(event.actor.creature.name)}'s turn · Round {event.round}", lines)
    if event.also:
        lines.insert(-1, f"Also to act: {few([escape(each.name) for each in event.also])}")
        card.offer(take_floor.menu("Act now as…", (option(e.name, e.id) for e in event.also)))
    offer_menus(card, event.actor, event.rolls)
    card.offer(next_turn.button("End turn", event.cue, style=GREEN))
