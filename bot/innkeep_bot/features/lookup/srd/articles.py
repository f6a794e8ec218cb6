"""The book, cut into articles."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from . import headings
from .carrier import Line, lines_of
from .prose import joined, paragraphs
from .repairs import repaired


class Article(NamedTuple):
    name: str
    kind: str
    subtitle: str
    pages: range
    paragraphs: Sequence[str]
    """In Markdown."""


_PARTS: tuple[tuple[int, int, headings.Finder], ...] = (
    (107, 175, headings.spells),
    (258, 364, headings.monsters),
    (176, 191, headings.glossary),
    (209, 253, headings.magic_items),
    (93, 100, headings.gear),
    (28, 82, headings.class_features),
    (83, 88, headings.origins),
    (89, 90, headings.properties),
)
_PRICE = r"(?P<Weight>—|[\d/]+ lb\.) (?P<Cost>[\d,]+ [CSG]P)"
_ROWS = {
    91: re.compile(
        r"(?P<name>\D+) (?P<Damage>\d\S* \w+) (?P<Properties>.+) (?P<Mastery>\w+) " + _PRICE
    ),
    92: re.compile(
        r"(?P<name>\D+?) (?P<AC>\+?\d.*?) (?P<Strength>—|Str \d+) (?P<Stealth>\S+) " + _PRICE
    ),
}


def read_articles() -> list[Article]:
    lines = repaired(lines_of(range(28, 365)))
    articles: list[Article] = []
    for first, last, find in _PARTS:
        articles += _cut([line for line in lines if first <= line.page <= last], find)
    for page, row in _ROWS.items():
        articles += _table_rows([line.text for line in lines if line.page == page], page, row)
    return articles


def _cut(lines: list[Line], find: headings.Finder) -> Iterator[Article]:
    texts = [line.text for line in lines]
    for heading, following in pairwise([*find(texts), headings.Heading(len(lines), len(lines))]):
        if heading.name:
            pages = range(lines[heading.start].page, lines[following.start - 1].page + 1)
            body = paragraphs(texts[heading.body : following.start])
            yield Article(heading.name, heading.kind, heading.subtitle, pages, body)


def _table_rows(lines: list[str], page: int, row: re.Pattern[str]) -> Iterator[Article]:
    """Weapons and armor have a row each, on up to three lines, and no text."""
    group = ""
    pending: list[str] = []
    for line in lines:
        if re.fullmatch(r"\w+ \w+ Weapons|[\w ]+ \(.*Doff\)", line.strip()):
            group, pending = line.strip().replace("Weapons", "Weapon"), []
            continue
        pending.append(line)
        if group and (found := row.fullmatch(joined(pending))):
            cells = found.groupdict()
            name, pending = cells.pop("name"), []
            body = [f"**{column}:** {cell}" for column, cell in cells.items() if cell != "—"]
            yield Article(name, "item", group, range(page, page + 1), body)
