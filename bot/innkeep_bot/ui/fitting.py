"""Fitting text into the embeds of one message."""

from collections.abc import Sequence
from typing import Any

from .text import clip

MOST_IN_AN_EMBED = 4096
MOST_IN_ALL_EMBEDS = 6000

_KEPT_FOR_EACH = 500
_CUT = "*… the rest is in the attached file …*"


def fitted(panels: Sequence[tuple[str, list[str], int]]) -> tuple[list[dict[str, Any]], bool]:
    """Embeds from titles, lines and colors, and whether any had to be cut.

    The last has first call on the room.
    """
    embeds: list[dict[str, Any]] = []
    room, cut = MOST_IN_ALL_EMBEDS - _KEPT_FOR_EACH * len(panels), False
    for title, lines, color in reversed(panels):
        text = "\n".join(lines)
        room += _KEPT_FOR_EACH - len(title)
        if len(text) > (allowed := min(MOST_IN_AN_EMBED, room)):
            text, cut = _without_the_middle(lines, allowed), True
        room -= len(text)
        embed = {"description": text, "color": color}
        embeds.insert(0, {"title": title, **embed} if title else embed)
    return embeds, cut


def _without_the_middle(lines: list[str], allowed: int) -> str:
    half = (allowed - len(_CUT)) // 2 - 1
    head, tail = _as_many_as_fit(lines, half), _as_many_as_fit(lines[::-1], half)
    return "\n".join([*(head or [clip(lines[0], half)]), _CUT, *tail[::-1]])


def _as_many_as_fit(lines: list[str], room: int) -> list[str]:
    for count, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return lines[:count]
    return lines
