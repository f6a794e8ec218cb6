"""Where creatures go, and the light that they stand in."""

from typing import assert_never

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.systems.light import LightChanged
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.powers import HeldBack

from .feature import feature

_LIGHTS = {
    "sunlight": "☀️ Sunlight fills this place.",
    "bright": "💡 The light here is bright.",
    "dim": "🌒 The light here is dim.",
    "dark": "🌑 It is dark here. Only a light or Darkvision shows anything.",
}


@feature.draws
def light_changed(card: Card, event: LightChanged) -> None:
    card.say(_LIGHTS[event.ambience])


@feature.draws
def moved(card: Card, event: Moved) -> None:
    match event.how:
        case "approach":
            deed = f"closes with {who(event.other or event.creature)}"
        case "withdraw":
            deed = "moves" if event.to else "backs away"
        case "stand":
            deed = "stands up"
        case "walk":
            deed = f"moves {event.feet} ft"
        case "push" | "pull":
            deed = f"is {event.how}ed {event.feet} ft"
        case "teleport":
            deed = "teleports" if event.to or not event.feet else f"teleports up to {event.feet} ft"
        case "dash":
            deed = f"gains {event.feet} ft of movement"
        case _:
            assert_never(event.how)
    ending = f" to {escape(event.to)}" * bool(event.to) + ", and is stopped there" * event.cut_short
    card.say(f"👣 {who(event.creature)} {deed}{ending}.")


@feature.draws
def held_back(card: Card, event: HeldBack) -> None:
    card.say(f"👣 {who(event.creature)} cannot teleport while {escape(event.by)}.")
