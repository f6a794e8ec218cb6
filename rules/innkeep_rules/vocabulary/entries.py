"""What every piece of content has, whatever its kind."""

from typing import Annotated

from pydantic import Field

from innkeep_rules.kernel import Model

from .terms import Name

LONGEST_CREDIT = 1500
LONGEST_PARAGRAPH = 1000

_Words = Annotated[str, Field(max_length=LONGEST_PARAGRAPH)]


class Excerpt(Model):
    """An entry as a book prints it."""

    credit: str = Field(max_length=LONGEST_CREDIT)
    """The book, its authors and its licence, which /lookup shows on every page."""
    text: tuple[tuple[_Words, _Words], ...] = ()
    """Paragraphs, each after its heading. Either may be empty."""


class Entry(Model):
    """What every piece of content says about itself."""

    name: Name = ""
    """What players see. Without it, it is made from the id."""
    description: str = Field(default="", max_length=1000)
    """Words to show with it."""
    page: int | None = None
    """Its page in the book that it is from."""
    excerpt: Excerpt | None = None
    """The book's own words for it, which /lookup shows."""
    note: str = Field(default="", max_length=300)
    """What is left to the table. An entry with a note is never called automated."""
