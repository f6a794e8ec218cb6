"""Hit Points changed outright, which is neither damage nor healing."""

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems.creatures import Creature

from .health import end_unconsciousness
from .mending import settle
from .reading import max_hp, refuse_if_dead
from .state import Vitals


def set_hp(turn: Turn, creature: Creature, hp: int | None, temp: int | None) -> None:
    """What is not given stays as it is, within the maximum."""
    settle(turn, creature.id)
    before, most = turn.get(Vitals, creature.id), max_hp(turn, creature.id)
    refuse_if_dead(turn, creature)
    if hp and hp > most:
        raise Refused(f"{creature.name} can have at most {most} HP. Give that, or less.")
    temp = before.temp if temp is None else temp
    if not hp:
        turn.put(creature.id, before.but(hp=min(before.hp, most), temp=temp))
        return
    turn.put(creature.id, Vitals(hp=hp, temp=temp))
    end_unconsciousness(turn, creature.id)
