"""Open5e's Markdown, as plain paragraphs and sentences."""

import re
from collections.abc import Iterator
from textwrap import wrap

from innkeep_content.importers.stat_blocks import mended
from innkeep_rules.vocabulary.entries import LONGEST_PARAGRAPH

Paragraph = tuple[str, str]
"""Its heading, which may be empty, and its text."""

_LEAD = re.compile(r"(?:- )?[*_]{2,3}([^*_]{1,60})[*_]{2,3}(.*)")
_MARKS = re.compile(r"^[#>]+|^[*-] |[*_]")
_RULE_WORDS = re.compile(
    r"\d|\b(?:if|when(?:ever)?|while|unless|until|must|can’t|only|instead|each|every|turns?|rounds?"
    r"|duration|action|reaction|saves?|saving|attacks?|damage|hit|(?:dis)?advantage|condition|speed"
    r"|two|three|four|five|six|several|not|no|[a-z]+n’t|choose one|teleport|terrain|obscured"
    r"|humanoid|beast|undead|construct|willing|hostile|dead|curse|charges?|cast"
    r"|(?:push|pull|move|gain|regain|lose|become|take)e?[sd]?)\b"
)


def lines_in(markdown: str) -> list[str]:
    """Some books have the two characters of an escape where a line should end."""
    return [line.strip() for line in markdown.replace("\\n", "\n").splitlines() if line.strip()]


def paragraphs(markdown: str, heading: str = "") -> Iterator[Paragraph]:
    for line in lines_in(markdown):
        if lead := _LEAD.fullmatch(line):
            heading, line = f"{heading} {lead[1]}".strip(), lead[2]  # noqa: PLW2901
        if line.strip("|-: ") or heading:
            cells = (cell.strip() for cell in _MARKS.sub("", line).strip("| ").split("|"))
            for piece in wrap(" · ".join(cells), LONGEST_PARAGRAPH) or [""]:
                yield heading, piece
                heading = ""


def plain(markdown: str) -> str:
    """On one line, as the stat-block reader takes it."""
    return " ".join(
        mended(" ".join(line.removeprefix("- ") for line in lines_in(markdown))).split()
    )


def sentences(markdown: str) -> list[str]:
    """In lower case, without their full stops."""
    return [each for each in re.split(r"\.(?: |$)", plain(markdown).lower()) if each]


def is_scenery(words: str) -> bool:
    """Whether they have none of the words that rules are made of."""
    return not _RULE_WORDS.search(words)
