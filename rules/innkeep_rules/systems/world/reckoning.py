"""After a round: who has fallen, who is still at odds, and whether the fight is over."""

from itertools import chain

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import fights, scenes, summons, vitals
from innkeep_rules.systems.fights import Fight

from . import (
    aggro,
    presence,
    spoils,
    walking,
    withdrawing,
)
from .schema import system
from .state import Stirred


def reckon(turn: Turn) -> None:
    scene = turn.scene
    for creature in scenes.at_table(turn):
        if not (creature.is_character or creature.summoner) and vitals.is_out(turn, creature.id):
            spoils.beat(turn, creature)
    for creature in scenes.at_table(turn):
        if creature.is_character and vitals.is_out(turn, creature.id):
            withdrawing.defeat(turn, creature)
            turn.enter(scene)
    if turn.get(summons.Departed, scene).creatures:
        summons.see_off(turn)
    _part_the_unconcerned(turn)
    if not (fights.standing(turn, monsters=True) and aggro.characters_fighting(turn)):
        break_up(turn)


def break_up(turn: Turn) -> None:
    for character in aggro.characters_fighting(turn):
        walking.stand_down(turn, character.id)
    for fighter in turn.get(Fight, turn.scene).order:
        fights.discharge(turn, fighter.id)
    turn.put(turn.scene, Fight.blank)


def _part_the_unconcerned(turn: Turn) -> None:
    """A room has one fight, but nobody stays in it for the sake of another's quarrel."""
    order = turn.get(Fight, turn.scene).order
    npcs = [each.id for each in order if each.monster]
    party = [each.id for each in aggro.characters_fighting(turn)]
    pairs = [(npc, me) for npc in npcs for me in party if aggro.is_at_odds(turn, npc, me)]
    concerned = set(chain.from_iterable(pairs))
    for me in party:
        if me not in concerned:
            walking.stand_down(turn, me)
    for npc in npcs:
        if npc not in concerned:
            fights.discharge(turn, npc)


@system.hears
def fall(turn: Turn, event: vitals.Damaged) -> None:
    if not event.health.hp:
        _reckon_soon(turn, event.creature.id)


@system.hears
def die(turn: Turn, event: vitals.Died) -> None:
    _reckon_soon(turn, event.creature.id)


def _reckon_soon(turn: Turn, creature: str) -> None:
    """A trap or a GM can fell someone between ticks."""
    if scenes.in_world(turn, creature):
        presence.set_listed(turn, creature, listed=True)
        turn.notify(Stirred(scene=turn.get(scenes.Seat, creature).scene))
