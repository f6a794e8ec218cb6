"""What a profile is made of."""

from enum import IntEnum

from innkeep_rules.kernel import Bundle
from innkeep_rules.vocabulary import Effect, Power, StatBlock

from .context import Origin


class Rank(IntEnum):
    EQUIPMENT = 0
    CONDITION = 1
    FEATURE = 2
    OTHER = 3
    SPELL = 4


class Trait(Bundle):
    """An effect at work on a creature."""

    key: str
    effect: Effect
    origin: Origin
    rank: Rank = Rank.FEATURE
    form: StatBlock | None = None

    @classmethod
    def of(cls, key: str, effect: Effect) -> "Trait":
        return cls(key, effect, Origin(name=effect.name))


class Grant(Bundle):
    """A power that a creature has."""

    id: str
    power: Power
    origin: Origin
    pool: str
    """The id of its `uses`."""
