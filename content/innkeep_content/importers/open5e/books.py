"""A book's credit, and the names that keep its entries apart from all others."""

import re
from collections import Counter
from collections.abc import Iterable
from textwrap import shorten

from innkeep_content.importers.stat_blocks.draft import LONGEST_ID, LONGEST_NAME, Data
from innkeep_rules.kernel import slug
from innkeep_rules.vocabulary import title
from innkeep_rules.vocabulary.nouns import LONGEST_CREDIT

from .prose import Paragraph
from .rows import Document

EDITION = "5e-2024"
"""That of the built-in packs."""
LONGEST_MARK = 16
LONGEST_STEM = LONGEST_ID - 3
"""It leaves room to number an entry whose id is taken."""

_LICENCES = {
    "cc-by-40": "CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)",
    "cc0": "CC0",
    "ogl-10a": "Open Game License 1.0a",
}


class Book:
    def __init__(self, key: str, document: Document) -> None:
        self.mark = slug(key)[:LONGEST_MARK]
        self.edition = document.gamesystem.lower()
        self._credit = _credit(document)
        self._seen: Counter[tuple[str, str]] = Counter()

    @property
    def is_current(self) -> bool:
        return self.edition == EDITION

    def entry(self, domain: str, name: str, text: Iterable[Paragraph]) -> tuple[str, Data]:
        """An id, and the fields that every entry has. Both carry the book's mark."""
        name = re.sub(r"\((\+\d)\)", r"\1", " ".join(name.split()))
        name = name.replace(",", "") if domain == "monsters" else name
        stem = f"{self.mark}.{slug(name.replace('+', 'plus '))}"[:LONGEST_STEM].rstrip("-")
        self._seen[domain, stem] += 1
        number = self._seen[domain, stem]
        key, again = (f"{stem}.{number}", f" #{number}") if number > 1 else (stem, "")
        ending = f"{again} ({self.mark})"
        called = name[: LONGEST_NAME - len(ending)].strip() + ending
        excerpt = {"credit": self._credit, "text": [list(each) for each in text]}
        return key, {"name": called, "excerpt": excerpt}


def _credit(document: Document) -> str:
    licences = " or ".join(_LICENCES.get(each, each) for each in document.licenses)
    author = f" by {document.author.removesuffix('.')}" * bool(document.author)
    parts = (
        f"From {document.name} ({document.gamesystem}){author}.",
        f"Published by {title(document.publisher)}." * bool(document.publisher),
        f"Licence: {licences or 'none is stated'}.",
        "Adapted from Open5e's data.",
        document.permalink,
    )
    return shorten(" ".join(parts), LONGEST_CREDIT)
