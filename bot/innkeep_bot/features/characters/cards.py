from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Feature, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import state_of, tip, vigour, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import characters

feature = Feature()


@feature.control("pregen", once=True)
def pregen(press: Press, character_class: str) -> Intent:
    return characters.MakePregen(
        character_class=character_class, name=press.display_name, any_free_name=True
    )


@feature.control("sheet", private=True)
def show_sheet(_press: Press, creature: str) -> Intent:
    return characters.ShowSheet(name=creature)


@feature.control("home", private=True)
def home(_press: Press) -> Intent:
    return characters.ShowHome()


def offer_play(card: Card, label: str) -> None:
    """The button for /play, of which a card has one at most."""
    card.withdraw(lambda verb: verb == home.verb)
    card.offer(home.button(label, style=PRIMARY))


@feature.draws
def made(card: Card, event: characters.CharacterMade) -> None:
    creature, health = event.character.creature, event.character.health
    card.say(f"🍺 {who(creature)} walks into the inn: {escape(event.calling)}, {vigour(health)}.")
    card.offer(home.button("Play", style=PRIMARY), show_sheet.button("Sheet", creature.id))


@feature.draws
def deleted(card: Card, event: characters.CharacterDeleted) -> None:
    card.say(f"🚪 {who(event.creature)} is deleted.")


@feature.draws
def listed(card: Card, event: characters.CharactersListed) -> None:
    lines = [
        f"{who(each.creature)}{' (playing)' * (each.creature.id == event.active)} · "
        + escape(f"{calling} · {state_of(each)}")
        for each, calling in event.characters
    ]
    card.show("Your characters", lines + [tip("`/char switch` plays another.")] * (len(lines) > 1))
