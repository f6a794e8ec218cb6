"""A long article, in pages that suit a phone."""

from collections.abc import Sequence

PAGE = 2000
"""Characters. Discord allows twice this, which on a phone is too long to scroll."""


def pages_of(paragraphs: Sequence[str]) -> list[list[str]]:
    """Whole paragraphs, with a blank line after each long one. A heading stays with its text."""
    pages: list[list[str]] = [[]]
    for paragraph in paragraphs:
        page = pages[-1]
        if page and sum(map(len, page)) + len(paragraph) > PAGE:
            pages.append(page := [page.pop()] if page[-1].startswith("#") else [])
        if page and _ends_a_passage(page[-1]) and paragraph[0] not in "#-`":
            page.append("")
        page.append(paragraph)
    return pages


def _ends_a_passage(paragraph: str) -> bool:
    return paragraph.startswith("**Duration:") or (len(paragraph) > 60 and paragraph[-1] == ".")
