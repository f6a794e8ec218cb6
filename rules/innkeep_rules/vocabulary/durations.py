"""How long something lasts, and on which clock."""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator

from innkeep_rules.kernel import Refused

from .formulas import any_value, fill_braces

ROUND = 6
TICK = 3
"""Real seconds from one round of the world to the next."""
LONGEST = 400 * 86_400
"""Limit on fights: any duration, in seconds."""

_REAL = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
_STORY = {"round": ROUND, "turn": ROUND, "second": 1, "minute": 60, "hour": 3600, "day": 86_400}
_STORY |= {"sec": 1, "min": 60, "hr": 3600}
_AMOUNT = re.compile(r"(\d{1,9}) ?([a-z]+) ?")
_EDGE = re.compile(r"(?:the )?(start|end) of (?:the )?(?:(.+?)(?:['’]s)? )??(next )?turn")
_REST = re.compile(r"(?:a |the next )?(?:(short|long) )?rest")


class Span(NamedTuple):
    """A duration. The default lasts until something ends it."""

    seconds: int | None = None
    real: bool = False
    """Whether the seconds are the world's and not the story's."""
    until: Literal["start", "end", "short", "long"] | None = None
    whose: str = ""
    """Whose turn `until` means: "its" for the bearer, "your" for the source, "this", or a name."""
    following: bool = False
    """Whether a turn that is already under way does not count."""


@lru_cache(maxsize=1024)
def read_span(typed: str) -> Span:
    text = " ".join(typed.casefold().split()).removeprefix("until ")
    if text in ("", "permanent", "forever", "removed"):
        return Span()
    if rest := _REST.fullmatch(text):
        return Span(until="long" if rest[1] == "long" else "short")
    if edge := _EDGE.fullmatch(text):
        whose = edge[2] if edge[2] != "next" else "its"
        return Span(
            until="start" if edge[1] == "start" else "end",
            whose=whose or ("its" if edge[3] else "this"),
            following=bool(edge[3]),
        )
    parts = _AMOUNT.findall(text) if not _AMOUNT.sub("", text) else []
    real = all(unit in _REAL for _, unit in parts)
    units = [_REAL[unit] if real else _STORY.get(unit.removesuffix("s")) for _, unit in parts]
    if not parts or None in units:
        raise ValueError(
            f"“{typed}” is not a duration. Try 10s, 5m, 2h or 3d for real time; 3 rounds or "
            "1 minute for story time; until end of its next turn; or until long rest."
        )
    seconds = sum(int(n) * (unit or 0) for (n, _), unit in zip(parts, units, strict=True))
    if not 0 < seconds <= LONGEST:
        raise ValueError(f"A duration runs from 1 second to {LONGEST // 86_400} days.")
    return Span(seconds, real)


def read_seconds(typed: str) -> int:
    """A length of time that someone typed, on whichever clock."""
    try:
        seconds = read_span(typed).seconds
    except ValueError:
        seconds = None
    if seconds is None:
        raise Refused(f"“{typed}” is not a length of time. Try 60s, 10 minutes or 3 hours.")
    return seconds


def _checked(duration: str) -> str:
    read_span(fill_braces(duration, any_value))
    return duration


def _timed(duration: str) -> str:
    if read_span(duration).seconds is None:
        raise ValueError(f"“{duration}” must be a length of time, such as 3s or 1 minute")
    return duration


Duration = Annotated[str, AfterValidator(_checked)]
Period = Annotated[str, AfterValidator(_timed)]
