"""How a summon leaves: out of play at once, and off the table when the action is over."""

from innkeep_rules.kernel import Turn, only_with
from innkeep_rules.systems import creatures, effects, fights, powers, turns, vitals
from innkeep_rules.systems.creatures import Creature, CreatureRemoved
from innkeep_rules.systems.scenes import Seat

from .state import BOND, Departed, Retinue, system


@system.hears
def vanish_with_the_bond(turn: Turn, event: effects.InstanceEnded) -> None:
    if event.instance.key == BOND and _serves(turn, turn.get(Creature, event.bearer)):
        vitals.die(turn, event.bearer, "vanished")


@system.hears
def depart(turn: Turn, event: vitals.Died) -> None:
    creature = event.creature
    if creature.summoner:
        _release(turn, creature)
        scene = turn.get(Seat, creature.id).scene
        turn.put(scene, Departed(creatures=(*turn.get(Departed, scene).creatures, creature.id)))


@system.hears
def go_with_the_summoner(turn: Turn, event: CreatureRemoved) -> None:
    _release(turn, turn.get(Creature, event.creature))
    for member in turn.get(Retinue, event.creature).members:
        vitals.die(turn, member, "vanished")


@system.after
@only_with(Departed)
def clear_away(turn: Turn) -> None:
    departed = turn.get(Departed, turn.scene).creatures
    if departed and turn.policy.undoable and not turn.get(powers.Prompt, turn.scene).frames:
        see_off(turn)


def see_off(turn: Turn) -> None:
    """Take the departed off the table, but for one whose turn it is."""
    departed = turn.get(Departed, turn.scene).creatures
    current = turn.get(turns.Round, turn.scene).current
    turn.put(turn.scene, Departed(creatures=tuple(each for each in departed if each == current)))
    for each in departed:
        creature = turn.get(Creature, each)
        if creature.id and each != current:
            if turns.in_fight(turn, each):
                fights.discharge(turn, each)
            creatures.remove(turn, creature)
    if turn.get(Departed, turn.scene).creatures not in ((), (current,)):
        see_off(turn)  # Those that it removed had summons of their own.


def _serves(turn: Turn, creature: Creature) -> bool:
    return bool(creature.summoner) and creature.id in turn.get(Retinue, creature.summoner).members


def _release(turn: Turn, creature: Creature) -> None:
    if _serves(turn, creature):
        members = turn.get(Retinue, creature.summoner).members
        turn.put(creature.summoner, Retinue(members=tuple(m for m in members if m != creature.id)))
        effects.remove(turn, creature.id, BOND)
