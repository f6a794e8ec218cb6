"""The wording of 2014 stat blocks, turned into that of 2024."""

import re

_DAMAGE = r"\d+ \([^)]+\) \w+ damage"
_SAVE = r"must (?:make|succeed on) a DC (\d+) (\w+) saving throw"
_HALF = (
    rf"{_SAVE}, taking ({_DAMAGE}) on a failed save, or half as much damage on a successful one\."
)
_HALVED = r"\2 Saving Throw: DC \1. Failure: \3. Success: Half damage."
_RIDER = "If the target is a creature, it is subjected to the following effect. "

_REWORDINGS = (
    (r"(?:Weapon|Spell) Attack:", "Attack Roll:"),
    (r"(ft\.), one (?:target|creature)\. Hit:", r"\1 Hit:"),
    (rf"(?:, and the|\. The) target {_HALF}", f". {_RIDER}{_HALVED}"),
    (
        rf"If the target is a creature, it {_SAVE} or be (?:knocked )?(\w+)( for \d+ \w+)?\.",
        rf"{_RIDER}\2 Saving Throw: DC \1. Failure: The target has the \3 condition\4.",
    ),
    (r"the target is grappled \(escape", "the target has the Grappled condition (escape"),
    (
        (
            r"^The [\w ]+ exhales [\w ]+ in (an? \d+-foot) (cone|line)"
            rf"(?: that is \d+ feet wide)?\. Each creature in that \w+ {_HALF}"
        ),
        r"\4 Saving Throw: DC \3, each creature in \1 \2. Failure: \5. Success: Half damage.",
    ),
    (
        r"makes \w+ (?:melee )?attacks: (\w+) with its (\w+) and (\w+) with its (\w+)\.",
        r"makes \1 \2 attack and \3 \4 attack.",
    ),
    (r"makes (\w+) attacks with its ([\w ]+)\.", r"makes \1 \2 attacks."),
    (r"can take (\d+) legendary actions", r"Legendary Action Uses: \1"),
)


def reworded(text: str) -> str:
    for older, newer in _REWORDINGS:
        text = re.sub(older, newer, text)
    return text
