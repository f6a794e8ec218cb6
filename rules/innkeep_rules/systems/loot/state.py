"""The system, and when its goods can change hands."""

from innkeep_rules.kernel import Refused, System, Turn
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import turns
from innkeep_rules.systems.creatures import Creature

system = System(__package__, module="Loot", serves=is_dnd)


def check_at_leisure(turn: Turn, creature: Creature, doing: str) -> None:
    if turns.in_fight(turn, creature.id):
        raise Refused(f"{creature.name} is in a fight, and {doing} must wait. /bag give works.")
