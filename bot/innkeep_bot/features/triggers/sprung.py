"""What the table sees of triggers and doors."""

from innkeep_bot.features.inbox import read_inbox
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.systems.traps import DoorTried, Interacted, TrapNoticed, TrapSprung

from .cards import feature

_DOOR = {"opened": "opens the door", "shut": "shuts the door", "stuck": "cannot open the door"}


@feature.draws
def sprung(card: Card, event: TrapSprung) -> None:
    mark, deed = ("⚙️", "uses") if event.on_purpose else ("🪤", "sets off")
    card.say(f"{mark} {who(event.creature)} {deed} **{escape(event.name)}**.")
    # It is there whether or not an alert was sent, so it tells the players nothing more.
    button = read_inbox.button("GM inbox")
    if not any(button in row for row in card.rows):
        card.offer_alongside(button)


@feature.draws
def noticed(card: Card, event: TrapNoticed) -> None:
    place = f" at {escape(event.squares.upper())}" * bool(event.squares)
    card.say(f"👁️ {who(event.creature)} notices **{escape(event.name)}**{place} in time.")


@feature.draws
def interacted(card: Card, event: Interacted) -> None:
    deed = f"tries “{escape(event.thing)}”" if event.thing else "tries what is in reach"
    card.say(f"✋ {who(event.creature)} {deed}.")


@feature.draws
def door(card: Card, event: DoorTried) -> None:
    card.say(f"🚪 {who(event.creature)} {_DOOR[event.result]}.")
