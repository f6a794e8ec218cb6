"""A book's credit, and the names that keep its entries apart from all others."""

import re
from collections import Counter
from collections.abc import Iterable
from textwrap import shorten

from innkeep_content.importers.stat_blocks.draft import LONGEST_NAME, Data
from innkeep_content.limits import LONGEST_ID
from innkeep_rules.kernel import slug
from innkeep_rules.vocabulary import title
from innkeep_rules.vocabulary.entries import LONGEST_CREDIT

from .prose import Paragraph
from .rows import Document

LATEST = "5e-2024"
OLDER_SRD = "srd-2014"
"""The book that a 2014 server's built-in pack has only a part of."""
LONGEST_MARK = 16
LONGEST_STEM = LONGEST_ID - 3
"""It leaves room to number an entry whose id is taken."""

_LICENCES = {
    "cc-by-40": "CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)",
    "cc0": "CC0",
    "ogl-10a": "Open Game License 1.0a",
}


class Book:
    def __init__(self, key: str, document: Document, edition: str) -> None:
        """`edition` is the server's."""
        self.mark = slug(key)[:LONGEST_MARK]
        self.edition = document.gamesystem.lower()
        self.is_current = self.edition == edition
        self.is_core = self.is_current and self.mark == OLDER_SRD
        """Whether its entries are the server's usual ones, and so carry no mark."""
        self._credit = _credit(document)
        self._seen: Counter[tuple[str, str]] = Counter()

    def entry(self, domain: str, name: str, text: Iterable[Paragraph]) -> tuple[str, Data]:
        """An id, and the fields that every entry has."""
        name = re.sub(r"\((\+\d)\)", r"\1", " ".join(name.split()))
        name = name.replace(",", "") if domain == "monsters" else name
        prefix, suffix = ("", "") if self.is_core else (f"{self.mark}.", f" ({self.mark})")
        stem = f"{prefix}{slug(name.replace('+', 'plus '))}"[:LONGEST_STEM].rstrip("-")
        self._seen[domain, stem] += 1
        number = self._seen[domain, stem]
        key, again = (f"{stem}.{number}", f" #{number}") if number > 1 else (stem, "")
        ending = again + suffix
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
