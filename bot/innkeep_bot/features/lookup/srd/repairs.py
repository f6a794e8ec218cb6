"""Undoing what extraction from the PDF did to the text. The carrier is pinned, so lines are too."""

import re
from itertools import pairwise

from .carrier import Line

Place = tuple[int, str]
"""A page, and how a line on it starts. An empty start is the page's first line."""

_FLOATS: tuple[tuple[Place, Place, Place | None], ...] = (
    ((109, "Animated Object\n"), (110, ""), (109, "or make attacks")),
    ((131, "Otherworldly Steed"), (132, ""), (131, "face a choice")),
    ((54, "BrEakinG"), (54, " As a Bonus Action, you can touch"), None),
    ((78, "ExpandinG"), (78, " When you reach Wizard levels 4"), None),
    ((90, "iMprovisEd"), (90, "Loading"), None),
    ((85, "Elven Lineages"), (86, ""), (85, " Fey Ancestry")),
    ((95, "Adventuring Gear"), (96, ""), None),
    ((210, "Apparatus of the Crab Levers"), (211, ""), (210, "Armor, +1")),
)
"""Blocks that the layout displaced: the first line, the line after the last, and where they go.
A sidebar or price list that belongs to no article goes nowhere."""

_ORIGINS = 83
"""The first page after the classes."""
SOFT_HYPHEN = "\xad"
_COMPOUNDING = frozenset({"foot", "long", "nine"})
_SLIPS = {
    "Component: ": "Components: ",
    "Int 6 −2 2 ": "Int 6 −2 −2 ",
    "Dexterit y": "Dexterity",
    "Test s": "Tests",
    "1,70 0": "1,700",
    "SplASh": "Splash",
}
_STRAY_SPACE = re.compile(
    r"(?<=[\w)]) +(?=[,.;:)”’])|(?<=\() +|(?<= ) +|(?<=[a-z]-) $|(?<=\d) (?=–\d)"
)
_WORD = re.compile(r"[a-z’]+(?:-[a-z’]+)*")
_BREAK = re.compile(r"([\w’]+) ?-$")


def repaired(lines: list[Line]) -> list[Line]:
    for first, after, destination in _FLOATS:
        start, end = _find(lines, first), _find(lines, after)
        block, lines = lines[start:end], lines[:start] + lines[end:]
        if destination:
            at = _find(lines, destination)
            lines[at:at] = block
    return _unhyphenated([Line(page, _tidy(text)) for page, text in _without_class_tables(lines)])


def _find(lines: list[Line], place: Place) -> int:
    page, start = place
    return next(
        index
        for index, line in enumerate(lines)
        if line.page == page and f"{line.text}\n".startswith(start)
    )


def _without_class_tables(lines: list[Line]) -> list[Line]:
    """Each lands in the middle of some feature, and has lost its columns."""
    kept, in_table = [], False
    for line in lines:
        in_table |= line.page < _ORIGINS and bool(re.fullmatch(r"[A-Z]\w+ Features", line.text))
        if not in_table:
            kept.append(line)
        in_table &= not line.text.startswith("20 +6")
    return kept


def _tidy(text: str) -> str:
    text = _STRAY_SPACE.sub("", text.replace("\t", " ").replace("\xa0", " "))
    for slip, meant in _SLIPS.items():
        text = text.replace(slip, meant)
    return text


def _unhyphenated(lines: list[Line]) -> list[Line]:
    """Leaves a broken word's line ending in a soft hyphen, and a compound's in a real one."""
    words: set[str] = set()
    for previous, line in pairwise(lines):
        found = _WORD.findall(line.text.lower())
        first = 1 if previous.text.endswith("-") else 0  # The halves of a broken word are no words.
        words.update(found[first : -1 if line.text.endswith("-") else None])

    mended = []
    for (page, text), following in pairwise([*lines, Line(0, "")]):
        if text[-1] == "-" and (broken := _BREAK.search(text)):
            is_compound = _is_compound(broken[1], following.text, words)
            mended.append(Line(page, text[: broken.end(1)] + ("-" if is_compound else SOFT_HYPHEN)))
        else:
            mended.append(Line(page, text))
    return mended


def _is_compound(head: str, following: str, words: set[str]) -> bool:
    """The rest of the book is the dictionary."""
    rest = re.match(r"[a-z’]+", following)
    if not rest or head[-1].isdigit():
        return True
    head, tail = head.lower(), rest[0]
    if head + tail in words:
        return False
    return f"{head}-{tail}" in words or not _COMPOUNDING.isdisjoint((head, tail))
