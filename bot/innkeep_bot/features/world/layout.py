"""What every page of the card is made with."""

from collections.abc import Iterable

from innkeep_bot.ui.card import Card, Component
from innkeep_bot.ui.features import MOST_OPTIONS, Control
from innkeep_bot.ui.paging import offer_pages, page_mark
from innkeep_rules.systems.world import Leaf

from .controls import look


def headed(title: str, leaf: Leaf) -> str:
    return title + page_mark(leaf.number, leaf.among)


def menus(
    card: Card,
    control: Control,
    placeholder: str,
    options: Iterable[Component],
    *arguments: object,
    rows: int = 1,
) -> None:
    """None if there are no options. Each carries its row, so that no two have one id."""
    listed = list(options)[: rows * MOST_OPTIONS]
    for start in range(0, len(listed), MOST_OPTIONS):
        label = f"{placeholder} (more)" if start else placeholder
        card.offer(control.menu(label, listed[start:], *arguments, len(card.rows)))


def back(card: Card) -> None:
    card.offer(look.button("Back"))


def offer_leaves(card: Card, leaf: Leaf, page: str, about: str = "") -> None:
    offer_pages(card, *leaf, lambda label, to: look.button(label, page, about, to))


def leaves(card: Card, leaf: Leaf, page: str, about: str = "") -> None:
    """Previous and Next, where the page has them, and Back."""
    offer_leaves(card, leaf, page, about)
    back(card)
