"""The Fish page."""

from innkeep_bot.features.seasons import dateline
from innkeep_bot.features.world import back, look
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Feature, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import fishing
from innkeep_rules.vocabulary import title

feature = Feature()


@feature.control("cast-line", private=True, in_place=True)
def cast_line(_press: Press, habitat: str) -> Intent:
    return fishing.CastLine(habitat=habitat, page="fish")


@feature.draws
def offered(card: Card, _event: fishing.FishingOffered) -> None:
    card.offer_alongside(look.button("Fish", "fish"))


@feature.draws
def page(card: Card, event: fishing.WatersShown) -> None:
    lines = [
        f"**{escape(title(habitat))}**: {escape(', '.join(names)) or 'nothing is biting'}"
        for habitat, names in event.biting.items()
    ]
    lines += ["", f"{dateline(event.today, event.energy)}. A cast takes {fishing.EFFORT}."]
    card.show("Fishing", lines)
    casts = (
        cast_line.button(f"Cast: {title(habitat)}", habitat, style=PRIMARY)
        for habitat, names in event.biting.items()
        if names
    )
    card.offer(*casts)
    back(card)


@feature.draws
def cast(card: Card, event: fishing.LineCast) -> None:
    luck = f"lands **{escape(event.catch.name)}**" if event.catch else "catches nothing"
    card.say(f"🎣 {who(event.creature)} {luck}.")
