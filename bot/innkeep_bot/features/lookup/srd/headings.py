"""Where each article starts. Every part of the book marks that in its own way."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from .prose import TITLE, joined


class Heading(NamedTuple):
    start: int
    body: int
    """The line at which the text begins."""
    name: str = ""
    """Without one, this only ends the article before it."""
    kind: str = ""
    subtitle: str = ""


Finder = Callable[[list[str]], Iterator[Heading]]

_SIZE = "(?:Tiny|Small|Medium|Large|Huge|Gargantuan) "
_ITEM = re.compile(
    r"(?:(?:Armor|Weapon) \(|(?:Wondrous Item|Potion|Ring|Rod|Scroll|Staff|Wand), "
    r"(?:Common|Uncommon|Rare|Very|Legendary|Artifact|Rarity))"
)
_RARITY = re.compile(r"(?:[Cc]ommon|Rare|Legendary|Artifact|Varies|\))$")
_PRICED = re.compile(r"([A-Z][^.:(]*) \(((?:[\d,]+ [CSG]P)|Varies|Cantrip, 30 GP;.*)\)")
_TABLE_HEADER = re.compile("(?:Type|Skill|Ability Check|Size|Creature Size) [A-Z]")
_OPTIONS = {"Metamagic Options": "Metamagic", "Eldritch Invocation Options": "Invocation"}


def spells(lines: list[str]) -> Iterator[Heading]:
    for at, line in enumerate(lines):
        if re.match(r"(?:Level \d [A-Z]\w+|[A-Z]\w+ Cantrip) \(", line):
            body = next(i for i in range(at, at + 4) if lines[i].startswith("Casting Time"))
            yield Heading(at - 1, body, lines[at - 1].strip(), "spell", joined(lines[at:body]))


def monsters(lines: list[str]) -> Iterator[Heading]:
    for body, line in enumerate(lines):
        if re.match(r"AC \d+ Initiative", line):
            at = next(i for i in (body - 1, body - 2) if re.match(_SIZE, lines[i]))
            # A group's title, such as Black Dragons, stands above its first member.
            heads_a_group = _is_title(lines, at - 2) or lines[at - 2][:5] == lines[at - 1][:5]
            start = at - 2 if heads_a_group else at - 1
            yield Heading(start, body, lines[at - 1].strip(), "monster", joined(lines[at:body]))


def magic_items(lines: list[str]) -> Iterator[Heading]:
    for at, line in enumerate(lines):
        if _ITEM.match(line):
            name_wraps = lines[at - 1][0].islower()
            start, body = at - 2 if name_wraps else at - 1, at + 1
            while _is_unfinished(joined(lines[at:body])) or lines[body].startswith("("):
                body += 1
            yield Heading(start, body, joined(lines[start:at]), "item", joined(lines[at:body]))


def gear(lines: list[str]) -> Iterator[Heading]:
    for at, line in enumerate(lines):
        body = _after(at, wraps=line.endswith("; "))
        if priced := _PRICED.fullmatch(joined(lines[at:body])):
            yield Heading(at, body, priced[1], "item", f"Cost: {priced[2]}")
        elif line in ("Other Tools", "Adventuring Gear", "Mounts and Vehicles"):
            yield Heading(at, body)


def class_features(lines: list[str]) -> Iterator[Heading]:
    owner = option = ""
    for at, line in enumerate(lines):
        if title := re.fullmatch(r"Core (\w+) Traits", line.strip()):
            owner, option = title[1], ""
            yield Heading(at - 1, at)
        elif re.match(r"\w+ Subclass:", line):
            whole = joined(lines[at : _after(at, wraps=line.endswith(" "))])
            owner, option = whole.split(": ")[1], ""
            yield Heading(at, at)
        elif line in _OPTIONS or re.fullmatch(r"\w+ Spell List", line):
            option = _OPTIONS.get(line, "")
            yield Heading(at, at)
        elif level := re.match(r"Level (\d+): ", line):
            body = _after(at, wraps=line.endswith(" ") and bool(re.fullmatch(TITLE, lines[at + 1])))
            name = joined(lines[at:body])[level.end() :]
            yield Heading(at, body, name, "feature", f"{owner}, level {level[1]}")
        elif option and _is_title(lines, at):
            yield Heading(at, at + 1, line, "feature", f"{option}, {owner}")


def origins(lines: list[str]) -> Iterator[Heading]:
    for at, line in enumerate(lines):
        if line.startswith("Creature Type: "):
            yield Heading(at - 1, at, lines[at - 1], "species")
        elif line.startswith("Ability Scores: "):
            yield Heading(at - 1, at, lines[at - 1], "background")
        elif re.match(r"(?:Origin|General|Fighting Style|Epic Boon) Feat(?:$| \()", line):
            body = _after(at, wraps=_has_an_open_bracket(line))
            yield Heading(at - 1, body, lines[at - 1].strip(), "feat", joined(lines[at:body]))
        elif re.fullmatch(r"(?:\w[\w ]* )?Feats|Character Species", line):
            yield Heading(at, at)


def properties(lines: list[str]) -> Iterator[Heading]:
    subtitle = ""
    for at, line in enumerate(lines):
        if line in ("Properties", "Mastery Properties"):
            subtitle = "Weapon property" if line == "Properties" else "Mastery property"
            yield Heading(at, at)
        elif subtitle and _is_title(lines, at):
            yield Heading(at, at + 1, line, "property", subtitle)


def glossary(lines: list[str]) -> Iterator[Heading]:
    """A title with prose under it is a term, unless it ends a list and is out of the alphabet."""
    found = []
    for at in range(lines.index("Ability Check"), len(lines) - 1):
        term = re.fullmatch(rf"({TITLE})(?: \[(.+)\])?", lines[at].strip())
        is_prose = len(lines[at + 1]) > 30 and re.match(r"[A-Z“].* [a-z]+ .*[a-z]", lines[at + 1])
        if term and is_prose and not _TABLE_HEADER.match(lines[at]):
            kind = "condition" if term[2] == "Condition" else "rule"
            found.append(Heading(at, at + 1, term[1], kind, term[2] or ""))
    yield from (term for term, following in pairwise(found) if term.name[0] <= following.name[0])
    yield found[-1]


def _after(at: int, *, wraps: bool) -> int:
    """The line after a heading, which may run on to a second."""
    return at + 2 if wraps else at + 1


def _has_an_open_bracket(text: str) -> bool:
    return text.count("(") > text.count(")")


def _is_title(lines: list[str], at: int) -> bool:
    after_a_stop = lines[at - 1].rstrip().endswith((".", ")", "”"))
    return after_a_stop and bool(re.fullmatch(TITLE, lines[at])) and "," not in lines[at]


def _is_unfinished(subtitle: str) -> bool:
    if _has_an_open_bracket(subtitle):
        return True
    return not (_RARITY.search(subtitle) and re.search(r"ommon|Rar|Legendary|Artifact", subtitle))
