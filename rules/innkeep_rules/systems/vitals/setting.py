"""Hit Points changed outright, which is neither damage nor healing."""

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import effects
from innkeep_rules.systems.creatures import Creature

from .mending import settle
from .reading import is_dead, max_hp
from .state import Vitals


def set_hp(turn: Turn, creature: Creature, hp: int | None, temp: int | None) -> None:
    """What is not given stays as it is, within the maximum."""
    settle(turn, creature.id)
    before, most = turn.get(Vitals, creature.id), max_hp(turn, creature.id)
    if is_dead(turn, creature.id):
        raise Refused(f"{creature.name} is dead. /gm heal with revive:True brings them back.")
    if hp and hp > most:
        raise Refused(f"{creature.name} can have at most {most} HP. Give that, or less.")
    temp = before.temp if temp is None else temp
    if not hp:
        turn.put(creature.id, before.but(hp=min(before.hp, most), temp=temp))
        return
    turn.put(creature.id, Vitals(hp=hp, temp=temp))
    for condition in ("down", "knocked-out"):
        effects.remove(turn, creature.id, condition)
