"""Reads script.txt, which says how it is written."""

import re
from pathlib import Path
from typing import NamedTuple


class Step(NamedTuple):
    who: str
    times: str
    """A number, or `all` for once in each channel."""
    command: str
    options: dict[str, str]
    presses: list[str]


def scenes() -> dict[str, list[Step]]:
    return {title: list(map(_step, lines)) for title, lines in _sections().items() if title != "$"}


def verbs() -> dict[str, list[str]]:
    """The arguments for each verb of `innkeep`."""
    lines = (line.partition(":") for line in _sections()["$"])
    return {verb: arguments.split() for verb, _, arguments in lines}


def _sections() -> dict[str, list[str]]:
    text = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    found = re.findall(r"^\[(.+)\]\n((?:.+\n)+)", text, re.MULTILINE)
    return {title: lines.splitlines() for title, lines in found}


def _step(line: str) -> Step:
    typed, *presses = line.split(" > ")
    head, *pairs = re.split(r" ([a-z_0-9]+):", typed)
    member, command = head.split(" /")
    who, _, times = member.partition("*")
    options = dict(zip(pairs[::2], pairs[1::2], strict=True))
    return Step(who, times or "1", command, options, presses)
