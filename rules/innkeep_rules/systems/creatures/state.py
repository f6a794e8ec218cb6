from collections.abc import Iterable
from typing import Self

from innkeep_rules.kernel import Domain, Figure, Record, Signal, System, Viewer
from innkeep_rules.vocabulary import StatBlock, faults_in

system = System(__package__)


MONSTERS = system.reads(Domain("monsters", StatBlock, faults_in))


class Creature(Record, Figure):
    """Who a creature is. Events carry it whole, so that they outlive the creature."""

    noun = "name"

    id: str = ""
    name: str = ""
    owner: int | None = None
    """The member who plays it. A monster has none."""
    summoner: str = ""
    dominated: bool = False
    """Whether it is a monster that has an owner for as long as an effect lasts."""

    @property
    def is_character(self) -> bool:
        return self.owner is not None and not (self.summoner or self.dominated)

    def open_to(self, viewer: Viewer) -> bool:
        """Whether its numbers may be shown."""
        return viewer.gm or self.owner is not None

    def identity(self) -> str:
        return self.id

    def veiled(self) -> Self:
        return type(self)(name="Something unseen")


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


class CreatureAdded(Signal):
    creature: str


class CreatureRemoved(Signal):
    """Emitted while its slices can still be read."""

    creature: str


class CreatureRenamed(Signal):
    creature: str


def player_key(user: int) -> str:
    return f"u{user}"
