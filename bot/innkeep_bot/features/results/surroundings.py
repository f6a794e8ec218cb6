"""The place around the creatures."""

from innkeep_bot.ui.card import Card
from innkeep_rules.systems.light import LightChanged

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
