"""A server's own entries, on the shelf beside the book's."""

import asyncio
from collections.abc import Iterator
from functools import partial
from weakref import WeakKeyDictionary

from innkeep_bot.stock import Stock
from innkeep_bot.ui.text import escape
from innkeep_content import Layer
from innkeep_rules.kernel import Catalogue
from innkeep_rules.rulesets.d20 import ABILITIES, D20_2024
from innkeep_rules.systems.inventory import Item
from innkeep_rules.vocabulary import Entry, Power, StatBlock, title

from .linking import KINDS, Topic
from .shelf import Shelf, shelf
from .srd import Article

_SHELVES: WeakKeyDictionary[Layer, Shelf] = WeakKeyDictionary()


async def shelf_of(stock: Stock) -> Shelf:
    """The book is SRD 5.2.1, so a server that plays by other rules has only its entries."""
    catalogue = stock.layer.catalogue
    book = await shelf() if catalogue.ruleset.id == D20_2024.id else None
    if book and catalogue is book.catalogue:
        return book
    if stock.layer not in _SHELVES:
        build = partial(_beside, book) if book else _alone
        _SHELVES[stock.layer] = await asyncio.to_thread(build, catalogue)
    return _SHELVES[stock.layer]


def _alone(catalogue: Catalogue) -> Shelf:
    topics = [
        Topic(_article(entry, kind)._replace(kind=kind), [entry])
        for domain, (kind, *_) in KINDS.items()
        for entry in catalogue.entries.get(domain, {}).values()
        if entry.description or not getattr(entry, "managed", False)
    ]
    return Shelf(catalogue, topics)


def _beside(book: Shelf, catalogue: Catalogue) -> Shelf:
    """They come first, and an article whose entry they replace is left as text."""
    own, replaced = [], set()
    for domain, (kind, *_) in KINDS.items():
        for key, entry in catalogue.entries[domain].items():
            if entry is not (built_in := book.catalogue.entries[domain].get(key)):
                replaced.add(id(built_in))
                own.append(Topic(_article(entry, kind), [entry]))
    printed = [
        Topic(article, [entry for entry in entries if id(entry) not in replaced])
        for article, entries in book.topics.values()
    ]
    return Shelf(catalogue, own + printed)


def _article(entry: Entry, kind: str) -> Article:
    """An entry from a book is shown in the book's words."""
    printed = entry.excerpt.text if entry.excerpt else ()
    facts = [(f"{label}:", fact) for label, fact in _facts(entry) if fact]
    text = printed or [("", entry.description), *facts]
    paragraphs = [line for heading, words in text if (line := _paragraph(heading, words))]
    which = kind if printed else f"this server's {kind}"
    return Article(entry.name, which, f"{kind.title()} of this server", range(0), paragraphs)


def _paragraph(heading: str, words: str) -> str:
    heading, words = escape(heading.strip()), escape(words.strip())
    if heading and words:
        return f"**{heading}** {words}"
    return f"### {heading}" if heading else words


def _facts(entry: Entry) -> Iterator[tuple[str, str]]:
    match entry:
        case StatBlock():
            scores = zip(ABILITIES, entry.scores, strict=True)
            powers = [power.name or title(key) for key, power in entry.powers.items()]
            yield "Creature", f"{entry.size.title()} {entry.type.title()}, CR {entry.cr:g}"
            yield "AC", str(entry.ac or "")
            yield "HP", str(entry.hp)
            ways = ((way, getattr(entry, way)) for way in ("burrow", "climb", "fly", "swim"))
            others = "".join(f", {way.title()} {feet} ft." for way, feet in ways if feet)
            yield "Speed", f"{entry.speed} ft.{others}"
            yield "Scores", ", ".join(f"{name.title()} {score}" for name, score in scores)
            yield "Actions", ", ".join(powers)[:1000]
        case Power():
            yield "Level", "Cantrip" if entry.level == 0 else str(entry.level or "")
            yield "Range", f"{entry.range} ft."
            yield "Duration", "Concentration, " * entry.concentration + (entry.duration or "")
        case Item():
            yield "Weight", f"{entry.weight:g} lb."
            yield "Cost", f"{entry.gold:g} GP"
