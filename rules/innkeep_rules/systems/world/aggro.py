"""Who comes to blows with whom."""

from collections.abc import Iterator
from itertools import chain

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import fights, scenes, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.fights import Fight

from . import repute
from .presence import exposed_here
from .spawning import npc_of, npcs_here
from .state import Denizen, Stance


def is_hostile(turn: Turn, npc: str, character: str) -> bool:
    npc = turn.get(Creature, npc).summoner or npc
    if not turn.get(Denizen, npc).is_peaceful:
        return True
    return npc_of(turn, npc).guard and repute.marks(turn, character) > 0


def is_at_odds(turn: Turn, npc: str, character: str) -> bool:
    """Whether either has set upon the other, or is about to."""
    wronged_by = turn.get(Denizen, turn.get(Creature, npc).summoner or npc).wronged_by
    chosen = turn.get(Stance, character).foe == npc
    return chosen or character in wronged_by or is_hostile(turn, npc, character)


def is_fighting(turn: Turn, character: str) -> bool:
    """In a fight, or about to start one on the next tick."""
    return turns.in_fight(turn, character) or bool(turn.get(Stance, character).foe)


def characters_fighting(turn: Turn) -> list[Creature]:
    fighters = (turn.get(Creature, each.id) for each in turn.get(Fight, turn.scene).order)
    return [each for each in fighters if each.is_character]


def is_threatened(turn: Turn, character: str) -> bool:
    return any(is_hostile(turn, npc, character) for npc in _standing_npcs(turn))


def is_brewing(turn: Turn, characters: list[str]) -> bool:
    """Whether the next tick has a round in it, or one of these has set upon somebody."""
    if turn.get(Fight, turn.scene).order or any(is_fighting(turn, each) for each in characters):
        return True
    return any(_quarrels(turn, characters))


def muster(turn: Turn) -> None:
    for character in (exposed := exposed_here(turn)):
        _answer_for_an_assault(turn, character)
    for each in chain.from_iterable(_quarrels(turn, exposed)):
        if len((fight := turn.get(Fight, turn.scene)).order) >= fights.MOST_FIGHTERS:
            return
        if not turns.in_fight(turn, each):
            turn.put(turn.scene, fight.but(run_by="bot"))
            fights.enlist(turn, turn.get(Creature, each), surprised=False)


def _answer_for_an_assault(turn: Turn, me: str) -> None:
    stance = turn.get(Stance, me)
    if not (foe := stance.foe):
        return
    if not (turn.get(Creature, foe).id and scenes.is_here(turn, foe)):
        turn.put(me, stance.but(foe="") if turns.in_fight(turn, me) else Stance.blank)
        return
    victim = turn.get(Denizen, foe)
    if victim.is_peaceful and me not in victim.wronged_by:
        turn.put(foe, victim.but(wronged_by=(*victim.wronged_by, me)))
        repute.mark(turn, me, repute.ASSAULT)


def _quarrels(turn: Turn, characters: list[str]) -> Iterator[tuple[str, str]]:
    npcs = _standing_npcs(turn)
    for character in characters:
        if not vitals.is_out(turn, character):
            yield from ((character, npc) for npc in npcs if is_at_odds(turn, npc, character))


def _standing_npcs(turn: Turn) -> list[str]:
    return [npc.id for npc in npcs_here(turn) if not vitals.is_out(turn, npc.id)]
