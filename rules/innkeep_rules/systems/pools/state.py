from innkeep_rules.kernel import Event, Record, System
from innkeep_rules.systems.creatures import Creature

system = System(__package__)


class Pools(Record):
    """Kept under a creature's id, or under an item's so that its charges travel with it."""

    noun = "slots and uses"
    restless = True

    spent: dict[str, tuple[int, int]] = {}
    """How much is spent and, if time brings it back, the owner's world time when it last moved."""


class PoolRefilled(Event):
    creature: Creature
    name: str
    amount: int
    die: int | None = None
    """The roll that recharged it."""
