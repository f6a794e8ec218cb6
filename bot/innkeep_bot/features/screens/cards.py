from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature, Press
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import screens

feature = Feature()


@feature.control("behind", private=True)
def show_hidden_turn(_press: Press) -> Intent:
    return screens.ShowHiddenTurn()


@feature.draws
def awaited(card: Card, event: screens.GmAwaited) -> None:
    card.ping(event.calling, "your turn.")
    card.show(f"Round {event.round}", ["The table waits for the GM."])
    card.offer(show_hidden_turn.button("GM's card"))
