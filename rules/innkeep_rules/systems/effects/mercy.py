"""Whether damage that nobody is there to answer stops at 1 HP."""

from innkeep_rules.kernel import SERVER, Record, Turn
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import in_world


class Mercy(Record):
    noun = "settings"

    withheld: bool = False


def is_spared(turn: Turn, creature: str) -> bool:
    """A server can withhold it only where 0 HP is a defeat, and never a death."""
    withheld = turn.get(Mercy, SERVER).withheld
    return not (withheld and in_world(turn, creature) and turn.get(Creature, creature).is_character)


def set_mercy(turn: Turn, *, withheld: bool) -> None:
    turn.put(SERVER, Mercy(withheld=withheld))
