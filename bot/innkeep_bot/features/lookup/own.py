"""A server's own entries, on the shelf beside the book's."""

import asyncio
import threading
from weakref import WeakKeyDictionary

from innkeep_bot.stock import Stock
from innkeep_content import Layer
from innkeep_rules.kernel import Catalogue
from innkeep_rules.rulesets.d20 import D20_2024
from innkeep_rules.vocabulary import Entry

from .linking import KINDS, Topic
from .shelf import Shelf, shelf
from .srd import Article

_SHELVES: WeakKeyDictionary[Layer, Shelf] = WeakKeyDictionary()
_BUILDING = threading.Lock()


async def shelf_of(stock: Stock) -> Shelf:
    """The book is SRD 5.2.1, so a server that plays by other rules has only its entries."""
    catalogue = stock.layer.catalogue
    book = await shelf() if catalogue.ruleset.id == D20_2024.id else None
    if book and catalogue is book.catalogue:
        return book
    return _SHELVES.get(stock.layer) or await asyncio.to_thread(_built, stock.layer, book)


def _built(layer: Layer, book: Shelf | None) -> Shelf:
    """Each letter that is typed meanwhile asks for it too, and waits for the first."""
    with _BUILDING:
        if layer not in _SHELVES:
            _SHELVES[layer] = _beside(book, layer.catalogue) if book else _alone(layer.catalogue)
        return _SHELVES[layer]


def _alone(catalogue: Catalogue) -> Shelf:
    topics = [
        _topic(entry, kind)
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
                is_printed = entry.excerpt and entry.excerpt.text
                which = kind if is_printed else f"this server's {kind}"
                own.append(_topic(entry, which, f"{kind.title()} of this server"))
    printed = [
        topic._replace(entries=[entry for entry in topic.entries if id(entry) not in replaced])
        for topic in book.topics.values()
    ]
    return Shelf(catalogue, own + printed)


def _topic(entry: Entry, kind: str, subtitle: str = "") -> Topic:
    return Topic(Article(entry.name, kind, subtitle, range(0), ()), [entry], in_the_srd=False)
