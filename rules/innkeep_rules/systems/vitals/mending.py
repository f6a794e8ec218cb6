"""Regeneration, and damage over time against it, for an interval of any length at once."""

import math

from innkeep_rules.kernel import Turn
from innkeep_rules.vocabulary import TICK

from .reading import health
from .state import Health, Mending, Vitals


def health_now(turn: Turn, creature: str) -> Health:
    """With what it has regained since that was last stored."""
    stored, mending = health(turn, creature), turn.get(Mending, creature)
    if not (mending.rate and stored.hp and stored.max):
        return stored
    # Counting from the start of time leaves no remainder to be lost when an interval is split.
    each = mending.rate * stored.max
    gained = math.floor(each * (turn.now // TICK)) - math.floor(each * (mending.since // TICK))
    hp = max(1, min(stored.max, stored.hp + gained - mending.owed))
    return stored.but(hp=hp, word="bloodied" if hp * 2 <= stored.max else "healthy")


def settle(turn: Turn, creature: str) -> None:
    """Store what it has regained, ahead of anything that depends on it or changes its pace."""
    if rate := turn.get(Mending, creature).rate:
        mend_at(turn, creature, rate)


def mend_at(turn: Turn, creature: str, rate: float) -> None:
    if rate or turn.get(Mending, creature).rate:
        turn.put(creature, turn.get(Vitals, creature).but(hp=health_now(turn, creature).hp))
        turn.put(creature, Mending(rate=rate, since=turn.now) if rate else Mending.blank)


def owe(turn: Turn, creature: str, amount: int) -> None:
    mending = turn.get(Mending, creature)
    if mending.rate and amount:
        turn.put(creature, mending.but(owed=mending.owed + amount))
