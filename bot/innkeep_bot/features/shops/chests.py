"""The Chest page."""

from collections.abc import Sequence

from innkeep_bot.features.bag.cards import burden, named
from innkeep_bot.features.world import headed, leaves, look
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import MOST_OPTIONS, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, who
from innkeep_rules.systems import shops
from innkeep_rules.systems.inventory import Goods

from .controls import feature, stow

_TITLES = {"own": "Your chest", "shared": "Shared chest"}


@feature.draws
def offered(card: Card, _event: shops.ChestOffered) -> None:
    card.offer_alongside(look.button("Chest", "chest"))


@feature.draws
def page(card: Card, event: shops.ChestShown) -> None:
    chest, other = ("shared", "own") if event.shared else ("own", "shared")
    lines = [f"- {escape(named(goods))}" for goods in event.stored] or ["*It is empty.*"]
    load = f"You carry {burden(event.weight, event.capacity)}."
    card.show(headed(_TITLES[chest], event.leaf), [*lines, "", load])
    _stacks(card, "Put in", event.carried, chest, "in", event.leaf.number)
    _stacks(card, "Take out", event.stored, chest, "out", event.leaf.number)
    leaves(card, event.leaf, "chest", chest)
    card.offer_alongside(look.button(_TITLES[other], "chest", other) if event.both else None)


@feature.draws
def stowed(card: Card, event: shops.Stowed) -> None:
    things = escape(listing([named(goods) for goods in event.goods]))
    deed = f"takes {things} from" if event.out else f"puts {things} in"
    card.say(f"🧰 {who(event.creature)} {deed} the chest.")


def _stacks(card: Card, deed: str, stacks: Sequence[Goods], *arguments: object) -> None:
    if options := [option(f"{deed} {named(goods)}", goods.key) for goods in stacks]:
        card.offer(stow.menu(f"{deed}…", options, *arguments, most=MOST_OPTIONS))
