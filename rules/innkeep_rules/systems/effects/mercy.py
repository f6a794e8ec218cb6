"""Whether damage that nobody is there to answer stops at 1 HP."""

from innkeep_rules.kernel import SERVER, Record, Turn
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import in_world


class Mercy(Record):
    noun = "settings"

    spares: bool = True
    """Set with /gm world settings stop_at_1_hp: whether damage over time stops at 1 HP."""


def is_spared(turn: Turn, creature: str) -> bool:
    """A server can withhold it only where 0 HP is a defeat, and never a death."""
    spares = turn.get(Mercy, SERVER).spares
    return spares or not (in_world(turn, creature) and turn.get(Creature, creature).is_character)


def set_mercy(turn: Turn, *, spares: bool) -> None:
    turn.put(SERVER, Mercy(spares=spares))
