"""The manual's pages, as tests read them.

A fenced example says what it is after its language: the name of its file, and then a ruleset if it
is not for D&D, or `plug-in` or `upload` if it is no pack. On one page, files under the same folder
are one pack. The commands in a page's `discord` examples are played in order.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = sorted(
    path.relative_to(ROOT).as_posix() for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"))
)


class Example(NamedTuple):
    text: str
    language: str = ""
    file: str = ""
    purpose: str = ""


@cache
def tokens(page):
    parser = MarkdownIt().enable("table")
    blocks = parser.parse((ROOT / page).read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def examples(page, *languages):
    found = (Example(t.content, *t.info.split()) for t in tokens(page) if t.type == "fence")
    return [each for each in found if not languages or each.language in languages]


def files(page):
    """The text of its examples, by the names of their files."""
    return {each.file: each.text for each in examples(page) if each.file}


def spans(page):
    """What it has between backticks."""
    return [token.content for token in tokens(page) if token.type == "code_inline"]


def pages_with(*languages):
    return [page for page in PAGES if examples(page, *languages)]
