"""How a creature stands, as it is stored."""

from innkeep_rules.kernel import Refused, Turn, derived, steady
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature

from .state import Health, Vitals, Word


@steady
def max_hp(turn: Turn, creature: str) -> int:
    return max(0, stats.read(turn, creature, ("max_hp",)).value)


def is_dead(turn: Turn, creature: str) -> bool:
    return "dead" in stats.profile(turn, creature).tags


def refuse_if_dead(turn: Turn, creature: Creature) -> None:
    if is_dead(turn, creature.id):
        raise Refused(f"{creature.name} is dead. /gm heal with revive:True brings them back.")


@steady
def is_out(turn: Turn, creature: str) -> bool:
    """Whether it is dead, at 0 HP or knocked out."""
    return not stats.profile(turn, creature).tags.isdisjoint(("dead", "down", "knocked-out"))


@derived
def health(turn: Turn, creature: str) -> Health:
    vitals, most = turn.get(Vitals, creature), max_hp(turn, creature)
    word: Word = "bloodied" if vitals.hp * 2 <= most else "healthy"
    if not vitals.hp:
        word = "dead" if is_dead(turn, creature) else "down"
    return Health(word=word, hp=vitals.hp, max=most, temp=vitals.temp)
