"""The energy that a day's work takes. What was spent counts only on the day that it was spent."""

from innkeep_rules.kernel import Record, Refused, Turn
from innkeep_rules.systems import world
from innkeep_rules.systems.creatures import Creature

from .calendar import CALENDAR, Calendar

FULL_ENERGY = 100


class Toil(Record):
    day: int = 0
    spent: int = 0


def energy(turn: Turn, me: str) -> int:
    return FULL_ENERGY - _today(turn, me).spent


def exert(turn: Turn, me: str, points: int) -> None:
    if points > (left := energy(turn, me)):
        name = turn.get(Creature, me).name
        raise Refused(
            f"That takes {points} energy, and {name} has {left}. Sleep, or wait for dawn."
        )
    toil = _today(turn, me)
    turn.put(world.account_of(turn, me), toil.but(spent=toil.spent + points))


def _today(turn: Turn, me: str) -> Toil:
    toil, day = turn.get(Toil, world.account_of(turn, me)), turn.get(Calendar, CALENDAR).day
    return toil if toil.day == day else Toil(day=day)
