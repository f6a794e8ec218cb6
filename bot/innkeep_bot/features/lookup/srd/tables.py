"""Tables have lost their cells, but can still be put in one column under one header."""

import re

ROLL_HEADER = re.compile(r"1d\d+ [A-Z][^.]*")
CHARGES_HEADER = "Spell Charge Cost"
ROW = re.compile(r"(\d+–\d+|\d\d?) (?=[A-Z\d])")

_TWICE = re.compile(r"(\w.+) \1")
_SIDE_BY_SIDE = re.compile(r"([\d–]+ \D+) ([\d–]+ [A-Z][^\d.]+)|(\D+ \d) ([A-Z]\D+ \d)")
_SPLIT_HEADER = re.compile(r"^Spell(?:\sCharge Cost\sSpell)?\sCharge Cost$", re.MULTILINE)


def tidied(blocks: list[str]) -> list[str]:
    shown: list[str] = []
    right_half: list[str] = []
    for block in _SPLIT_HEADER.sub(CHARGES_HEADER, "\n".join(blocks)).splitlines():
        is_table = CHARGES_HEADER in shown or any(map(ROLL_HEADER.fullmatch, shown))
        if is_table and len(block) < 60 and (halves := _SIDE_BY_SIDE.fullmatch(block)):
            left, right = filter(None, halves.groups())
            shown.append(left)
            right_half.append(right)
            continue
        shown += right_half
        right_half.clear()
        twice = _TWICE.fullmatch(block) if ROLL_HEADER.fullmatch(block) else None
        # A header is repeated atop each column of the page, but a new table has its own title.
        is_header = ROLL_HEADER.fullmatch(block) or block in (CHARGES_HEADER, "Type Examples")
        if not (is_header and block in shown):
            shown.append(twice[1] if twice else block)
    return shown + right_half
