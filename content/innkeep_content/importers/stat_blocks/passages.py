"""Pasted text, mended and cut into a header and named passages."""

import re
import unicodedata
from typing import NamedTuple

SECTIONS = {
    "traits": "trait",
    "actions": "action",
    "bonus actions": "bonus",
    "reactions": "reaction",
    "legendary actions": "legendary",
}

_WORD = r"[A-ZÀ-Þ][\w’-]*"
_NAMED = re.compile(
    rf"({_WORD}(?: (?:{_WORD}|of|the|and|with|to|in)){{0,6}})(?: \(([^)]*)\))?\.(?: |$)(.*)"
)
_ROLL = re.compile(r"(Melee|Ranged) [\w ]*Attack|\w+ Saving Throw: DC \d+,")
_CHALLENGE = re.compile(r"(CR|Challenge):? \d")
_MENDS = (
    (r"(?m)^>|[*#|]|(?<!\w)_+|_+(?!\w)", " "),  # Markdown
    (r"[^\S\n]+", " "),
    (r"-?\xad[\u2010\u2011]+|[−–\u2010\u2011]", "-"),
    (r"[\0\xad\u200b\ufeff]", ""),
    (r"['\u2018]", "’"),
    (r"(?<=\d) (?=[,.)])", ""),
    (r"(\d|foot) ?- ?\n ?|(?<=\d)- (?=foot)", r"\1-"),
    (r"(?<=[a-z]) ?-\n ?(?=[a-z])", ""),
    (r"-\n(?=[A-Z])", "-"),
)


class Passage(NamedTuple):
    section: str
    name: str
    """Empty for text that opens a section."""
    limit: str
    """What follows the name in brackets, such as `Recharge 5-6`."""
    text: str


def mended(pasted: str) -> str:
    text = "\n".join(unicodedata.normalize("NFC", pasted).splitlines())
    for fault, mend in _MENDS:
        text = re.sub(fault, mend, text)
    return text


def cut(pasted: str) -> tuple[list[str], list[Passage]]:
    text = mended(pasted)
    lines = [line.strip().removeprefix("- ") for line in text.split("\n") if line.strip(" -:")]
    ends = [n + 1 for n, line in enumerate(lines) if _CHALLENGE.match(line)]
    ends += [n for n, line in enumerate(lines) if line.lower() in SECTIONS]
    end = min(ends, default=len(lines))
    return lines[:end], _passages(lines[end:])


def _passages(lines: list[str]) -> list[Passage]:
    found = [Passage("trait", "", "", "")]
    for line in lines:
        last = found[-1]
        # A spell list is the one passage that ends with no full stop.
        finished = last.text[-1:] in ".:)" or re.search(
            r"(?i)(will|day|each|slots?)\)?:", last.text
        )
        if line.lower() in SECTIONS:
            found.append(Passage(SECTIONS[line.lower()], "", "", ""))
        elif (named := _NAMED.fullmatch(line)) and (finished or _ROLL.match(named[3])):
            found.append(Passage(last.section, named[1], named[2] or "", named[3]))
        elif not line.startswith("Proficiency Bonus"):
            found[-1] = last._replace(text=f"{last.text} {line}".strip())
    return [passage for passage in found if passage.name or passage.text]
