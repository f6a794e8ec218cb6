"""Putting on and taking off a monster's false name."""

from innkeep_rules.kernel import Event, System, Turn
from innkeep_rules.systems import creatures, fights
from innkeep_rules.systems.creatures import Creature

system = System(__package__)


class Renamed(Event):
    creature: Creature
    was: str


def rename(turn: Turn, monster: Creature, alias: str) -> None:
    """With no alias, it goes by its true name again."""
    block = creatures.true_block(turn, monster.id)
    (name,) = fights.free_names(turn, alias or block.name, 1, bare=bool(alias))
    creatures.recast(turn, monster.id, block, alias)
    turn.emit(Renamed(creature=creatures.rename(turn, monster, name), was=monster.name))
