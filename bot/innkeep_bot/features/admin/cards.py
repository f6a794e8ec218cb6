from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature
from innkeep_rules.systems.custody import DeedDone

feature = Feature()


@feature.draws
def done(card: Card, event: DeedDone) -> None:
    what = "a backup" if event.deed == "backup" else "an export"
    card.say(f"🗄️ Was handed {what} of this server's game.")
