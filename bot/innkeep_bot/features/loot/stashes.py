"""The cards of /bag stash and /gm party."""

from innkeep_bot.features.bag import coins, contents, named
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, tip, who
from innkeep_rules.systems import loot

from .piles import feature


@feature.draws
def stash(card: Card, event: loot.StashShown) -> None:
    title = f"Stash of {escape(event.party)}" if event.party else "This channel's stash"
    lines = [coins(event.bag.copper)] * bool(event.bag.copper) + contents(event.bag)
    card.show(title, [*(lines or ["It is empty."]), tip("`/bag stash` can `put` and `take`.")])


@feature.draws
def used(card: Card, event: loot.StashUsed) -> None:
    for goods, words in ((event.put, "puts {} in"), (event.taken, "takes {} from")):
        if goods:
            what = escape(listing([named(each) for each in goods]))
            card.say(f"📦 {who(event.creature)} {words.format(what)} the stash.")


@feature.draws
def party_named(card: Card, event: loot.PartyNamed) -> None:
    card.say(f"📦 This channel now uses the stash of **{escape(event.name)}**.")
