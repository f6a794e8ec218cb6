"""The cards of what is won: loot to claim, and a fight's XP."""

from math import ceil

from innkeep_bot.features.bag import named
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, PRIMARY, Feature, Press
from innkeep_bot.ui.paging import page_mark
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import loot

feature = Feature()

ON_A_PAGE = 10


@feature.control("loot")
def open_pile(_press: Press, pile: str) -> Intent:
    return loot.ShowLoot(pile=pile)


@feature.control("loot-page", in_place=True)
def turn_to(_press: Press, pile: str, place: str) -> Intent:
    return loot.ShowLoot(pile=pile, place=int(place))


@feature.control("claim", in_place=True)
def claim(_press: Press, pile: str, place: str) -> Intent:
    return loot.Claim(pile=pile, place=int(place))


@feature.control("loot-split", in_place=True)
def split(_press: Press, pile: str) -> Intent:
    return loot.SplitCoin(pile=pile)


@feature.control("loot-stash", in_place=True)
def stash_the_rest(_press: Press, pile: str) -> Intent:
    return loot.StashTheRest(pile=pile)


@feature.control("loot-discard", in_place=True)
def discard_the_rest(_press: Press, pile: str) -> Intent:
    return loot.DiscardTheRest(pile=pile)


@feature.control("spoils")
def award_spoils(_press: Press, key: str) -> Intent:
    return loot.AwardSpoils(key=key)


@feature.draws
def found(card: Card, event: loot.LootFound) -> None:
    goods = ", ".join(named(lot.goods) for lot in event.pile.lots)
    card.say(f"💰 {_title(event.pile)}: {escape(goods)}.")
    card.offer(open_pile.button("Share out the loot", event.key, style=GREEN))


@feature.draws
def taken(card: Card, event: loot.LootTaken) -> None:
    if event.by:
        card.say(f"💰 {who(event.by)} claims {escape(named(event.goods[0]))}.")
    else:
        card.say(f"💰 The stash gets {counted(len(event.goods), 'unclaimed lot')}.")


@feature.draws
def pile(card: Card, event: loot.PileShown) -> None:
    key, lots, unclaimed = event.key, event.pile.lots, event.pile.unclaimed
    first = event.place - event.place % ON_A_PAGE
    page = range(first, min(first + ON_A_PAGE, len(lots)))
    status = f"{len(unclaimed)} of {len(lots)} left" if unclaimed else "None left"
    status += page_mark(first // ON_A_PAGE, ceil(len(lots) / ON_A_PAGE))
    card.show(_title(event.pile), [*(_lot(lots[place]) for place in page), "", status])
    card.offer(
        *(
            claim.button(f"Claim {named(lots[place].goods)}", key, place, style=PRIMARY)
            for place in page
            if place in unclaimed
        )
    )
    has_coin = lots[0].goods.copper and not lots[0].won_by
    card.offer(
        turn_to.button("Previous", key, first - 1) if first else None,
        turn_to.button("Next", key, page.stop) if page.stop < len(lots) else None,
        split.button("Split the coin", key, style=GREEN) if has_coin else None,
        stash_the_rest.button("Stash the rest", key) if unclaimed else None,
        discard_the_rest.button("GM: discard", key) if unclaimed else None,
        open_pile.button("Other loot", event.another) if event.another else None,
    )


@feature.draws
def spoils(card: Card, event: loot.SpoilsOffered) -> None:
    card.offer(award_spoils.button(f"GM: award {event.xp:,} XP", event.key, style=GREEN))


def _title(pile: loot.Pile) -> str:
    return escape(pile.name) or "Loot"


def _lot(lot: loot.Lot) -> str:
    goods = escape(named(lot.goods))
    return f"- ~~{goods}~~ went to {escape(lot.won_by)}" if lot.won_by else f"- {goods}"
