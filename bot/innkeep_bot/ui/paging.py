"""Lists that are too long for one card or one menu."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .card import Card, Component
from .features import MOST_OPTIONS


class MenuPart(NamedTuple):
    placeholder: str
    options: Sequence[Component]
    start: int
    """It goes in the menu's id, since no two on a message may be the same."""


def page_mark(page: int, pages: int) -> str:
    return f" · page {page + 1} of {pages}" if pages > 1 else ""


def offer_pages(card: Card, page: int, pages: int, button: Callable[[str, int], Component]) -> None:
    """`button` takes a label and the page that it leads to."""
    turns = (("Previous", page - 1), ("Next", page + 1))
    card.offer(*(button(label, to) for label, to in turns if 0 <= to < pages))


def in_menus(
    options: Sequence[Component], placeholder: str, headings: Sequence[str] = ()
) -> list[MenuPart]:
    """Where it takes several, each is named by its first and last option, or by their headings."""
    parts, names = [], headings or [each["label"] for each in options]
    for start in range(0, len(options), MOST_OPTIONS):
        part = options[start : start + MOST_OPTIONS]
        span = " to ".join(dict.fromkeys((names[start], names[start + len(part) - 1])))
        parts.append(MenuPart(span if len(options) > MOST_OPTIONS else placeholder, part, start))
    return parts
