"""The tick: respawns, aggro and a round, in that order.

Status effects follow, since a room's timer sorts ahead of its creatures'. Regeneration is counted
after them, and the shell speaks last.
"""

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import powers, settings, turns
from innkeep_rules.systems.fights import Fight

from . import aggro, presence, reckoning, rounds, seeing, withdrawing
from .schema import system
from .state import Pulse


@system.when_due(Pulse)
def tick(turn: Turn, scene: str) -> None:
    turn.enter(scene)
    turn.put(scene, Pulse.blank)
    if not settings.is_on(turn, system):  # Nobody could flee, or sit down at a table.
        reckoning.reckon(turn)
        reckoning.break_up(turn)
        return
    try:
        _play(turn, scene)
    except Refused as refusal:  # Faulty content would otherwise stop every timer on the server.
        turn.give_up()
        turn.enter(scene)
        turn.emit(powers.Narrated(text=str(refusal)))
        turn.put(scene, turns.Round.blank)
        reckoning.break_up(turn)
    seeing.set_pulse(turn)


def _play(turn: Turn, scene: str) -> None:
    presence.count_a_tick(turn)
    withdrawing.retreat_the_idle(turn)
    reckoning.reckon(turn)
    seeing.catch_up(turn)
    turn.enter(scene, progress=True)
    aggro.muster(turn)
    turn.run()
    fleeing = rounds.play_a_round(turn) if turn.get(Fight, scene).order else []
    turn.enter(scene)
    reckoning.reckon(turn)
    for character in fleeing:
        if turns.in_fight(turn, character.id):
            withdrawing.flee(turn, character)
    if fleeing:
        reckoning.reckon(turn)
    turn.run()
