"""The energy that a day's work takes. What was spent counts only on the day that it was spent."""

from innkeep_rules.kernel import Record, Refused, Turn
from innkeep_rules.systems.creatures import Creature

from .calendar import CALENDAR, Calendar

FULL_ENERGY = 100


class Toil(Record):
    day: int = 0
    spent: int = 0


def energy(turn: Turn, me: str) -> int:
    toil = turn.get(Toil, me)
    return FULL_ENERGY - toil.spent * (toil.day == turn.get(Calendar, CALENDAR).day)


def exert(turn: Turn, me: str, points: int) -> None:
    if points > (left := energy(turn, me)):
        name = turn.get(Creature, me).name
        raise Refused(f"That takes {points} energy, and {name} has {left}. A night restores it.")
    turn.put(me, Toil(day=turn.get(Calendar, CALENDAR).day, spent=FULL_ENERGY - left + points))
