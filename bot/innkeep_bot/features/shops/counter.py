"""The Shop page."""

from collections.abc import Iterator

from innkeep_bot.features.bag.cards import coins, named
from innkeep_bot.features.world import back, headed, leaves, look, menus
from innkeep_bot.ui.card import Card, Component
from innkeep_bot.ui.features import MOST_IN_AN_ID, PRIMARY, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import length, who
from innkeep_rules.systems import shops

from .controls import amounts, deal, feature, go_for, ware


@feature.draws
def offered(card: Card, _event: shops.ShopOffered) -> None:
    card.offer_alongside(look.button("Shop", "shop"))


@feature.draws
def none_here(card: Card, event: shops.NoneHere) -> None:
    way = f" To reach one, start by going {escape(event.way)}." * bool(event.way)
    card.note(f"*There is no {event.what} here.{way}*")
    nearest = event.nearest.items()
    card.offer(*(go_for.button(f"Go to {name}", event.page, key) for key, name in nearest))
    back(card)


@feature.draws
def page(card: Card, event: shops.ShopShown) -> None:
    if event.chosen:
        _one(card, event, event.chosen)
        return
    lines = [f"*{escape(event.description)}*"] * bool(event.description)
    lines += [f"- {escape(each.name)} · {_on_the_shelf(each)}" for each in event.wares]
    lines += ["", f"You have {coins(event.copper)}.", f"Restocks in {length(event.restocks_in)}."]
    if event.markup > 1:
        lines.append(f"😠 For what you did here, prices are {event.markup - 1:.0%} higher.")
    card.show(headed(escape(event.name), event.leaf), lines)
    menus(card, ware, "Buy…", _options(event, "buy"), event.leaf.number)
    menus(card, ware, "Sell…", _options(event, "sell"), event.leaf.number)
    leaves(card, event.leaf, "shop", event.key)
    others = event.others.items()
    card.offer_alongside(*(look.button(name, "shop", key) for key, name in others))


@feature.draws
def dealt(card: Card, event: shops.Dealt) -> None:
    goods = escape(named(event.goods))
    deed = f"buys {goods} for {coins(event.copper)}" if event.bought else f"sells {goods}"
    card.say(f"🛒 {who(event.creature)} {deed}.")


def _one(card: Card, event: shops.ShopShown, chosen: shops.Ware) -> None:
    side, leaf = "buy" if event.buying else "sell", event.leaf.number
    lines = [f"*{escape(chosen.description)}*"] * bool(chosen.description)
    if event.buying:
        lines += [_on_the_shelf(chosen), f"You have {coins(event.copper)}."]
    else:
        lines += [
            _in_the_bag(chosen),
            f"The shop has {coins(event.purse)}.",
            f"You can earn {coins(event.allowance)} more today.",
        ]
    card.show(escape(chosen.name), lines)
    for count in amounts(chosen.most):
        label = f"{side.title()} {count:,} for {coins(count * chosen.copper)}"
        terms = event.key, side, chosen.key, count, leaf
        card.offer_alongside(deal.button(label, *terms, style=PRIMARY))
    card.offer(look.button("Back", "shop", event.key, leaf))


def _options(event: shops.ShopShown, side: str) -> Iterator[Component]:
    wares, about_it = (event.wares, _on_the_shelf) if side == "buy" else (event.wanted, _in_the_bag)
    for each in wares:
        if each.count and len(about := f"{event.key}/{side}/{each.key}") <= MOST_IN_AN_ID:
            yield option(f"{side.title()} {each.name}", about, about_it(each))


def _on_the_shelf(each: shops.Ware) -> str:
    return f"{coins(each.copper)} · " + (f"{each.count:,} left" if each.count else "sold out")


def _in_the_bag(each: shops.Ware) -> str:
    return f"{coins(each.copper)} each · you have {each.count:,}"
