"""Queueing what a character does on the next tick."""

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import powers, scenes, turns
from innkeep_rules.systems.creatures import Creature

from . import aggro, rounds, spawning
from .exploring import Exploring, explorer
from .schema import system
from .state import GONE, Action, Habit, Move, Stance


class Queue(Exploring):
    """It takes the place of whatever was queued. Out of a fight, what harms nobody is done now."""

    action: Action = "attack"
    power: str = ""
    choice: str = ""
    target: str = ""


@system.handles
def queue(turn: Turn, intent: Queue) -> None:
    me = explorer(turn).id
    power = powers.find_power(turn, me, intent.power, "power").power if intent.power else None
    harms = power.target == "enemy" if power else intent.action == "attack"
    if intent.target and intent.target not in turn.get(scenes.Scene, turn.scene).seated:
        raise Refused(GONE)
    ally = "" if harms else intent.target
    move = Move(action=intent.action, power=intent.power, choice=intent.choice, ally=ally)
    foe = turn.get(Stance, me).foe
    if harms and power:
        turn.put(me, Habit(move=move))
    if harms and intent.target:
        foe = _npc(turn, intent.target)
    elif harms and not aggro.is_fighting(turn, me):
        foe = _a_threat(turn, me)
        if not foe:  # No refusal, since the tap may have crossed with the fight's last tick.
            why = "Nobody here is fighting you. To start a fight, pick someone to attack."
            turn.emit(rounds.Balked(creature=turn.get(Creature, me), why=why))
            return
    if power and harms and not aggro.is_fighting(turn, me):
        _check_ready(turn, me, intent.power)
    if turns.in_fight(turn, me) or harms:
        turn.put(me, Stance(move=move, foe=foe))
    elif power:
        turn.put(me, Stance.blank)
        powers.launch(turn, rounds.plan_of(turn, me, move, []))
    else:  # It has thought better of a fight that it had yet to start.
        turn.put(me, Stance(move=move) if aggro.is_threatened(turn, me) else Stance.blank)


def _npc(turn: Turn, creature: str) -> str:
    if not any(npc.id == creature for npc in spawning.npcs_here(turn)):
        raise Refused("Only NPCs can be attacked. Pick one of those.")
    return creature


def _a_threat(turn: Turn, me: str) -> str:
    return next((n.id for n in spawning.npcs_here(turn) if aggro.is_hostile(turn, n.id, me)), "")


def _check_ready(turn: Turn, me: str, power: str) -> None:
    """A spell that cannot be cast must not start a fight with a weapon's blow."""
    grant = powers.find_power(turn, me, power, "power")
    if objection := powers.plan(turn, me, grant, [me], free=True, aimed=False).objection:
        raise Refused(objection)
