"""Judging from its bytes what a document would cost to parse, which its size does not tell."""

import re
from itertools import islice

from innkeep_rules.kernel import Refused

from .limits import MOST_COMMAS, MOST_PARTS

KEY_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
"""Of a dotted key in TOML. Two bytes of it make a table, which takes a kilobyte to parse."""

_DOTTED = re.compile(rf"{KEY_PART}(?=[.=\]])".encode())


def check_bulk(data: bytes, advice: str) -> None:
    plain = data.replace(b"\0", b"")  # As UTF-16 has between its letters.
    dotted = sum(1 for _ in islice(_DOTTED.finditer(plain), MOST_PARTS + 1))
    if dotted + plain.count(b"[") + plain.count(b"{") > MOST_PARTS:
        raise Refused(f"That has more than the limit of {MOST_PARTS:,} tables and lists. {advice}")
    if plain.count(b",") > MOST_COMMAS:
        raise Refused(f"That has more than the limit of {MOST_COMMAS:,} values. {advice}")
