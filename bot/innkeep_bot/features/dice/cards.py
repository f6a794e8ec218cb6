from innkeep_bot.ui.card import Card
from innkeep_bot.ui.dice_text import working
from innkeep_bot.ui.features import Feature
from innkeep_bot.ui.text import escape
from innkeep_rules.systems.rolling import Rolled

feature = Feature()


@feature.draws
def rolled(card: Card, event: Rolled) -> None:
    """The roller is named outside the embed, where a phone shows any member's name."""
    card.content = f"<@{event.user}> rolls{'' if event.rolls else ' blind'}."
    if event.rolls:
        rolled_in_full(card, event)
    else:
        label = f"**{escape(event.label)}**: " * bool(event.label)
        card.say(f"🙈 {label}A GM sees it under Why?")


@feature.explains
def rolled_in_full(card: Card, event: Rolled) -> None:
    if not event.rolls:
        card.say("Only a GM sees this roll.")
    elif event.label:
        card.say(f"**{escape(event.label)}**")
    for roll in event.rolls:
        card.say(f"🎲 {working(roll)} = **{roll.total}**{_verdict(roll.total, event.dc)}")


def _verdict(total: int, dc: int | None) -> str:
    return "" if dc is None else f" · {'meets' if total >= dc else 'misses'} DC {dc}"
