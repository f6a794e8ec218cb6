"""False names. A disguised monster holds its true name in one record, which no card reads."""

import re
from typing import Any

from innkeep_rules.kernel import Record, Turn, slug
from innkeep_rules.vocabulary import StatBlock

from .state import Build

LONGEST_TITLE = 60
_PROSE = ("name", "note", "narrate", "says")


class Disguise(Record):
    noun = "disguise"

    block: StatBlock | None = None
    """As it was written."""


def true_block(turn: Turn, monster: str) -> StatBlock:
    return turn.get(Disguise, monster).block or turn.get(Build, monster).block


def disguised(block: StatBlock, alias: str) -> StatBlock:
    """With the alias wherever its powers and traits have its name, as Mummy Rot does."""
    name = re.compile(rf"(?<!\w){re.escape(block.name)}(?=s?\b|\W|$)", re.IGNORECASE)

    def reworded(value: Any, key: str = "") -> Any:
        if isinstance(value, str) and key in _PROSE:
            text = name.sub(lambda _: alias, value)
            return text[:LONGEST_TITLE] if key == "name" else text
        if isinstance(value, list):
            return [reworded(each) for each in value]
        if not isinstance(value, dict) or ("level" in value and "ops" in value):
            return value  # A spell's name is the spell's own.
        new = {field: reworded(each, field) for field, each in value.items()}
        if key == "apply" and new.get("name") != value.get("name"):
            # The block's other entries know an effect that is written in place by its name.
            new["counts_as"] = [*value.get("counts_as", ()), slug(value["name"])]
        return new

    return StatBlock.model_validate(reworded(block.model_dump(mode="json", exclude_defaults=True)))


def recast(turn: Turn, monster: str, block: StatBlock, alias: str = "") -> None:
    """Give a monster this as its true stat block, under an alias or none."""
    turn.put(monster, Disguise(block=block if alias else None))
    worn = disguised(block, alias) if alias else block
    turn.put(monster, turn.get(Build, monster).but(block=worn))


def alias_of(turn: Turn, monster: str) -> str:
    return turn.get(Build, monster).block.name if turn.get(Disguise, monster).block else ""
