"""One tap for a character who can see no enemy, since there is no GM to say where the noise is."""

from innkeep_rules.kernel import Event, Refused, Turn, only_with
from innkeep_rules.systems import fights, positions, tactics, turns
from innkeep_rules.systems.turns import economy

from .state import Quest, system


class Search(turns.Acting):
    pass


class SearchOffered(Event):
    journalled = False

    actor: str
    cue: int


@system.hears
@only_with(Quest)
def offer_search(turn: Turn, event: fights.TurnOffered) -> None:
    me = event.actor.creature
    if not event.targets and event.able and event.can_walk and me.owner and _may_search(turn):
        turn.emit(SearchOffered(actor=me.id, cue=event.cue))


@system.handles
def search(turn: Turn, intent: Search) -> None:
    me = turns.claim(turn, intent).id
    turns.limit(turn, economy.out_of_turn(turn, me))
    feet = positions.distances(turn, me, fights.foes_of(turn, me)) if _may_search(turn) else {}
    if not any(tactics.advance(turn, me, foe) for foe in sorted(feet, key=feet.__getitem__)):
        raise Refused("There is no way on from here. Move has arrows, and opens doors.")


def _may_search(turn: Turn) -> bool:
    quest = turn.get(Quest, turn.scene)
    return quest.fighting and not quest.held
