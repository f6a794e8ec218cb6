"""Pairing the catalogue's entries with the articles that describe them."""

import re
from collections import defaultdict
from typing import NamedTuple

from rapidfuzz import fuzz

from innkeep_rules.kernel import Catalogue, fold
from innkeep_rules.systems.inventory import Item
from innkeep_rules.vocabulary import Entry

from .srd import Article

KINDS = {
    "spells": ("spell",),
    "monsters": ("monster",),
    "items": ("item",),
    "features": ("feature", "feat", "property"),
    "effects": ("condition", "rule"),
    "actions": ("rule",),
}
"""The kinds of article in which each domain's entries are described. The first is its own."""


class Topic(NamedTuple):
    article: Article
    entries: list[Entry]
    """Several, where one article has variants."""
    in_the_srd: bool = True
    """If not, its text is made from its one entry when it is read."""


def link(articles: list[Article], catalogue: Catalogue) -> list[Topic]:
    """A topic for every article, and for every entry that has none."""
    topics = [Topic(article, []) for article in articles]
    by_name, by_page = defaultdict(list), defaultdict(list)
    for topic in topics:
        by_name[fold(topic.article.name)].append(topic)
        for page in topic.article.pages:
            by_page[page].append(topic)

    for domain, kinds in KINDS.items():
        for entry in catalogue.entries[domain].values():
            nearby = by_page[entry.page or 0]
            found = [t for t in by_name[fold(entry.name)] if t.article.kind in kinds]
            if not found and domain in ("items", "features"):
                found = [t for t in by_name[_stem(entry)] if t.article.kind in kinds]
                found = [t for t in found if t in nearby or not entry.page]
            if not found and domain == "items":
                found = _parent(entry, nearby)
            for topic in found:
                topic.entries.append(entry)
            if not found and domain not in ("effects", "actions"):
                topics.append(Topic(_excerpt(entry, kinds[0], nearby), [entry]))
    return topics


def _stem(entry: Entry) -> str:
    return fold(re.sub(r" \(.*\)$| Mastery$", "", entry.name))


def _parent(variant: Entry, nearby: list[Topic]) -> list[Topic]:
    """The article on a variant's page that is most like it, or that lists it."""
    name = fold(variant.name)

    def likeness(topic: Topic) -> float:
        title = fold(topic.article.name)
        if "+" in name and "+" in title:
            return 150 + fuzz.token_set_ratio(name, title.replace(",", ""))
        mentioned = name.removesuffix("s") in fold(" ".join(topic.article.paragraphs))
        return fuzz.token_set_ratio(name, title) + fuzz.ratio(name, title) / 10 + 60 * mentioned

    best = max((t for t in nearby if t.article.kind == "item"), key=likeness, default=None)
    return [best] if best and likeness(best) > 70 else []


def _excerpt(entry: Entry, kind: str, nearby: list[Topic]) -> Article:
    """A trait has a paragraph or a mention in some other article, if it has any text."""
    lead = re.compile(rf"\*\*{re.escape(_stem(entry))}[ .]")
    pages = range(entry.page, entry.page + 1) if entry.page else range(0)
    for topic in nearby:
        if text := [each for each in topic.article.paragraphs if lead.match(fold(each))]:
            return Article(entry.name, kind, f"As in {topic.article.name}", pages, text)
    opening = " ".join(_stem(entry).split()[:2])
    for topic in nearby if kind == "feature" else ():
        if opening in fold(" ".join(topic.article.paragraphs)):
            return topic.article._replace(
                name=entry.name, kind=kind, subtitle=f"Part of {topic.article.name}"
            )
    facts = [entry.description] * bool(entry.description)
    if isinstance(entry, Item):
        facts += [f"**Weight:** {entry.weight:g} lb.", f"**Cost:** {entry.gold:g} GP"]
    return Article(entry.name, kind, "", pages, facts)
