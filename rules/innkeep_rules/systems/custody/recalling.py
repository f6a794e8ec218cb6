"""Whom a table is waiting for, after a crash that may have cost them their ping."""

from innkeep_rules.kernel import READ, Event, Intent, Turn
from innkeep_rules.systems import fights, powers, scenes, turns
from innkeep_rules.systems.creatures import Creature

from .state import system


class CallAgain(Intent):
    policy = READ


class CalledAgain(Event):
    journalled = False

    members: tuple[int, ...]


@system.handles
def call_again(turn: Turn, _intent: CallAgain) -> None:
    if asked := turn.get(powers.Prompt, turn.scene).asked:
        players = (scenes.player_of(turn, turn.get(Creature, each)) for each in asked)
        turn.emit(CalledAgain(members=tuple(dict.fromkeys(filter(None, players)).keys())))
    elif turn.get(turns.Round, turn.scene).number:
        turn.emit(CalledAgain(members=tuple(fights.awaited(turn))))
