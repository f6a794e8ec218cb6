"""Reads script.txt, which says how it is written."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from discord import AppCommandOptionType as Option

from innkeep_bot.cli.bench.loopback.inputs import NESTED
from innkeep_bot.cli.bench.loopback.wire import Json

_GUESSES = {
    Option.integer: "1",
    Option.boolean: "True",
    Option.user: "wizard",
    Option.attachment: "last",
}


class Step(NamedTuple):
    who: str
    times: str
    """A number, or `all` for once in each channel."""
    command: str
    options: dict[str, str]
    presses: list[str]


def scenes(commands: list[Json]) -> list[list[Step]]:
    """The first holds the commands that have no line, so that a new one needs none."""
    written = [list(map(_step, lines)) for title, lines in _sections().items() if title != "$"]
    typed = {step.command for scene in written for step in scene}
    return [[step for step in guessed(commands) if step.command not in typed], *written]


def guessed(level: list[Json], path: str = "") -> Iterator[Step]:
    """Each command, as a GM might type it with only the options that it requires."""
    for node in level:
        name, options = f"{path}{node['name']}", node.get("options", [])
        if any(each["type"] in NESTED for each in options):
            yield from guessed(options, f"{name} ")
        else:
            required = {each["name"]: _guess(each) for each in options if each.get("required")}
            yield Step("gm", "1", name, required, [])


def verbs() -> dict[str, list[str]]:
    """The arguments for each verb of `innkeep`."""
    lines = (line.partition(":") for line in _sections()["$"])
    return {verb: arguments.split() for verb, _, arguments in lines}


def _guess(option: Json) -> str:
    if choices := option.get("choices"):
        return str(choices[0]["value"])
    return "?" if option.get("autocomplete") else _GUESSES.get(Option(option["type"]), "{word}")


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
