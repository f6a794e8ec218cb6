from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from innkeep_rules.kernel import Domain, Record, Signal, System, Viewer
from innkeep_rules.rulesets.d20 import Ability
from innkeep_rules.vocabulary import Entry, Id, Some, StatBlock, faults_in

system = System(__package__)


class CharacterClass(Entry):
    hit_die: Literal[6, 8, 10, 12]
    saves: Some[Ability]
    training: Some[Id] = ()
    caster: Literal["full", "half", "pact"] | None = None
    spell_ability: Ability | None = None


MONSTERS = system.reads(Domain("monsters", StatBlock, faults_in))
CLASSES = system.reads(Domain("classes", CharacterClass))


class Creature(Record):
    """Who a creature is. Events carry it whole, so that they outlive the creature."""

    noun = "name"

    id: str = ""
    name: str = ""
    owner: int | None = None
    """The member who plays it. A monster has none."""

    def open_to(self, viewer: Viewer) -> bool:
        """Whether its numbers may be shown."""
        return viewer.gm or self.owner is not None


class Build(Record):
    """A monster keeps a copy of its stat block, so that editing content cannot change a fight."""

    noun = "stat block"

    ruleset: str = ""
    schema_version: int = 0
    block: StatBlock = StatBlock(hp=1)


class Player(Record):
    noun = "list of characters"

    characters: tuple[str, ...] = ()
    active: str = ""

    def links(self) -> Iterable[str]:
        return [self.active] if self.active else []


class Names(Record):
    """The server's characters whose names start with one letter."""

    noun = "list of names"

    ids: dict[str, str] = {}


@dataclass
class CreatureAdded(Signal):
    creature: str


@dataclass
class CreatureRemoved(Signal):
    """Emitted while its slices can still be read."""

    creature: str


def player_key(user: int) -> str:
    return f"u{user}"
