from typing import Literal, Self, get_args

from innkeep_rules.dice import Roll
from innkeep_rules.kernel import Event, Record, System, Value, Viewer
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Change
from innkeep_rules.vocabulary import DamageType

system = System(__package__)


class Vitals(Record):
    noun = "Hit Points"
    restless = True

    hp: int = 0
    temp: int = 0
    successes: int = 0
    failures: int = 0
    stable: bool = False
    wakes_in: int | None = None
    """Story seconds until a stable creature regains 1 HP, once that has been rolled."""


class Mending(Record):
    """Regeneration. It is worked out from `since`, so its passing writes nothing."""

    noun = "Hit Points"

    rate: float = 0
    """The share of its maximum that comes back in each tick."""
    since: int = 0
    owed: int = 0
    """Damage over time that Vitals had no room for, and that what has come back must pay first."""


Word = Literal["healthy", "bloodied", "down", "dead"]


class Health(Value):
    word: Word
    hp: int | None = None
    max: int | None = None
    temp: int = 0

    def in_a_word(self) -> "Health":
        return _IN_A_WORD[self.word]


_IN_A_WORD = {word: Health(word=word) for word in get_args(Word)}


class Part(Value):
    """One roll of damage."""

    source: str = ""
    roll: Roll | None = None
    amount: int
    type: DamageType | None = None


class _HealthChanged(Event):
    creature: Creature
    amount: int
    health: Health

    def shown_to(self, viewer: Viewer) -> Self:
        if self.creature.open_to(viewer):
            return self
        return self.but(health=self.health.in_a_word())


class Damaged(_HealthChanged):
    parts: tuple[Part, ...]
    halved: bool = False
    times: int = 1
    defences: tuple[Change, ...] = ()
    """Resistances and the like, which anyone watching the blow land can tell."""
    unattended: bool = False
    """Whether it is a tick that came while only real time was passing."""


class Healed(_HealthChanged):
    roll: Roll | None = None
    temporary: bool = False
    cause: str = ""
    unattended: bool = False


class HealingBlocked(Event):
    creature: Creature
    by: str


class DeathSaveCounted(Event):
    creature: Creature
    successes: int
    failures: int


class Stabilised(Event):
    creature: Creature


Death = Literal["damage", "massive damage", "death saves", "effect", "vanished"]


class Died(Event):
    creature: Creature
    why: Death


class Revived(Event):
    creature: Creature
