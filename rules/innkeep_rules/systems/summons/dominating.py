"""A monster that counts as `dominated` by a character is played by that character's player."""

from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import creatures, fights, positions, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Reshaped

from .state import system

_WORD = "dominated"


class ChangedSides(Event):
    creature: Creature


@system.hears
def follow_the_master(turn: Turn, event: Reshaped) -> None:
    creature = turn.get(Creature, event.creature)
    if creature.summoner or creature.is_character or not creature.id:
        return
    owner = _master(turn, creature.id)
    if owner == creature.owner:
        return
    creature = creatures.hand_to(turn, creature, owner)
    if turns.in_fight(turn, creature.id):
        fights.change_sides(turn, creature)
    position = turn.get(positions.Position, creature.id)
    for other in (*position.foes, *position.friends):  # They have swapped.
        positions.part(turn, creature.id, other)
        positions.engage(turn, creature.id, other)
    if "dead" not in stats.profile(turn, creature.id).tags:
        turn.emit(ChangedSides(creature=creature))


def _master(turn: Turn, monster: str) -> int | None:
    """The member behind the latest such effect."""
    known = stats.profile(turn, monster)
    if _WORD not in known.tags or "dead" in known.tags:
        return None
    sources = [trait.origin.source for trait in known.traits if _WORD in trait.effect.counts_as]
    return turn.get(Creature, sources[-1]).owner if sources and sources[-1] else None
