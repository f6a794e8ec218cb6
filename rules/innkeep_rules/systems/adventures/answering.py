"""Who may answer a scene, and when."""

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import fights, scenes
from innkeep_rules.systems.creatures import Creature

from .state import Quest, Tap, current, living


def require_a_question(turn: Turn, tap: Tap) -> Quest:
    quest = current(turn, tap.cue)
    if not quest.at or quest.onward:
        raise Refused("The adventure asks nothing now. /adventure status shows how things stand.")
    if fights.is_under_way(turn):
        raise Refused("Finish the fight here first.")
    return quest


def answering(turn: Turn, tap: Tap) -> list[Creature]:
    """The caller's own character, and then any that they have on loan."""
    if require_a_question(turn, tap).held:
        raise Refused("A GM has taken over, and says what happens next. Ask them.")
    if not (played := [each for each in living(turn) if scenes.plays(turn, each)]):
        raise Refused("Only the living members of the party can answer. Try /adventure join.")
    return sorted(played, key=lambda each: each.owner != turn.caller.user)
