"""A challenge rating, and the XP and proficiency that follow from it."""

import re
from fractions import Fraction

from .draft import Draft

# SRD, "Experience Points by Challenge Rating".
_XP_BELOW_1 = {0: 10, 0.125: 25, 0.25: 50, 0.5: 100}
_XP = (
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000,
    15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000,
    105_000, 120_000, 135_000, 155_000,
)  # fmt: skip
XP_BY_CR: dict[float, int] = _XP_BELOW_1 | dict(enumerate(_XP, start=1))

_FRACTIONS = str.maketrans({"⅛": "1/8", "¼": "1/4", "½": "1/2", "\u2044": "/"})


def read_challenge(line: str, draft: Draft) -> None:
    written = re.match(r"1/[248]|0?\.(?:125|25|5)|\d{1,2}", line.translate(_FRACTIONS))
    rating = float(Fraction(written[0])) if written else 0.0
    draft.data["cr"] = int(rating) if rating.is_integer() else rating
    if xp := re.search(r"XP (\d[\d,]{0,8})|(\d[\d,]{0,8}) XP", line):
        draft.data["xp"] = int((xp[1] or xp[2]).replace(",", ""))
    else:
        draft.data["xp"] = XP_BY_CR.get(rating, 0) if rating else 0
    draft.data["proficiency"] = 2 + max(0, int(rating) - 1) // 4
    if "lair" in line.lower():
        draft.keep("its lair", line)
