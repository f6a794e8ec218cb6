"""A monster's data while it is being read, and what comes of it."""

import re
from dataclasses import dataclass, field
from textwrap import shorten
from typing import Any, NamedTuple

from innkeep_content.limits import LONGEST_ID
from innkeep_rules.rulesets.d20 import ABILITIES, modifier
from innkeep_rules.vocabulary import title

Data = dict[str, Any]

LONGEST_NOTE = 300
LONGEST_NAME = 60
COUNTS = {
    "one": 1, "a": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
    "nine": 9, "ten": 10,
}  # fmt: skip


class Unread(NamedTuple):
    name: str
    """The line, trait or action that it is part of."""
    text: str


class Reading(NamedTuple):
    id: str
    data: Data
    """What a pack would hold under `monsters.<id>`."""
    unread: list[Unread]


@dataclass
class Draft:
    data: Data = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def powers(self) -> dict[str, Data]:
        powers: dict[str, Data] = self.data.setdefault("powers", {})
        return powers

    def add_power(self, name: str, power: Data, key: str = "") -> None:
        key = key or id_of(name)
        self.powers[key] = power if title(key) == name else {"name": name[:LONGEST_NAME], **power}

    def modify(self, trait: str, change: Data) -> None:
        effect = self.data.setdefault("traits", {}).setdefault(trait, {"modifiers": []})
        if change not in effect["modifiers"]:
            effect["modifiers"].append(change)

    def keep(self, name: str, text: str, power: Data | None = None) -> None:
        """Text that was not understood goes in its power's note, or is named in the monster's."""
        if not (text := text.strip(" ,")):
            return
        self.unread.append(Unread(name, text))
        if power is not None:
            power["note"] = shorten(f"{power.get('note', '')} {text}", LONGEST_NOTE)
        elif name not in self.left_out:
            self.left_out.append(name)

    def ability_modifier(self, ability: str) -> int:
        return modifier(int(self.data["scores"][list(map(str, ABILITIES)).index(ability)]))


def id_of(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))[:LONGEST_ID]
