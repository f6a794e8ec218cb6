"""What the world asks of races and guilds."""

from typing import Literal

from innkeep_rules.kernel import Catalogue, Model, Turn
from innkeep_rules.vocabulary import StatBlock

Resource = Literal["hp", "mana", "endurance"]


class Gauge(Model):
    name: str
    left: int
    max: int


def award_xp(turn: Turn, creature: str, amount: int) -> None:
    """World XP, for the character's chosen guild."""


def embody(turn: Turn, block: StatBlock, race: str | None, calling: str | None) -> StatBlock:
    """An NPC's block with its race and class. One that is not pinned is drawn with `turn.dice`."""
    return block


def has_race(catalogue: Catalogue, race: str) -> bool:
    return True


def has_class(catalogue: Catalogue, calling: str) -> bool:
    return True


def regeneration(turn: Turn, creature: str, resource: Resource) -> float:
    """Its race's multiplier."""
    return 1


def gauges(turn: Turn, creature: str) -> list[Gauge]:
    """Its mana and endurance, as far as it has any."""
    return []
