"""When a monster has had enough, and how it gets away."""

from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import effects, fights, positions, powers, stats, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import ops

from .manoeuvres import is_cornered, opponents, take_action

FLEEING = "fleeing"
_FEARLESS = frozenset({"construct", "ooze", "plant", "undead", "immune-frightened", "fearless"})


class Fled(Event):
    creature: Creature


def has_had_enough(turn: Turn, me: str) -> bool:
    """At a quarter of its Hit Points, if it is outnumbered or half of its side has fallen."""
    creature, health = turn.get(Creature, me), vitals.health(turn, me)
    if creature.owner or creature.summoner or 4 * (health.hp or 0) > (health.max or 0):
        return False
    side = [each for each in turn.get(fights.Fight, turn.scene).order if each.monster]
    legendary = any(each.legendary for each in side if each.id == me)
    if legendary or not _FEARLESS.isdisjoint(stats.profile(turn, me).tags):
        return False
    standing = len(fights.standing(turn, monsters=True))
    return 2 * standing <= len(side) or standing < len(fights.foes_of(turn, me))


def flee(turn: Turn, me: str) -> bool:
    """It runs, and is gone if nobody has caught up by its next turn. False if it is cornered."""
    if not economy.movement_left(turn, me):
        return False
    caught = opponents(turn, me)
    if FLEEING in stats.profile(turn, me).tags and not caught:
        turn.emit(Fled(creature=turn.get(Creature, me)))
        effects.remove(turn, me, FLEEING, silently=True)
        effects.apply(turn, "routed", Context(target=me))
        positions.lift(turn, me)
        return True
    if caught and is_cornered(turn, me):
        return False
    if FLEEING not in stats.profile(turn, me).tags:
        effects.apply(turn, FLEEING, Context(target=me))
    if caught:
        take_action(turn, me, "disengage")
    powers.run(turn, (ops.Move(move="flee"),), Context(actor=me, target=me))
    return True
