"""One round of a room's fight. Each turn is a table's, with nobody to wait for."""

from innkeep_rules.kernel import Frame, Refused, Turn
from innkeep_rules.systems import fights, powers, scenes, stats, tactics, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.fights import Fight
from innkeep_rules.systems.powers import Act, Plan
from innkeep_rules.systems.turns import Round, economy

from . import aggro
from .state import GONE, Aside, Move, Stance

MOST_ATTACKS = 8


class Balked(Aside):
    """What was queued could not be done. In a fight, the character attacks instead."""

    why: str


def play_a_round(turn: Turn) -> list[Creature]:
    """The party acts and the NPCs answer. Returns those who spent it getting away."""
    order = sorted(turn.get(Fight, turn.scene).order, key=lambda fighter: fighter.monster)
    fleeing = [f.id for f in order if turn.get(Stance, f.id).move.action == "flee"]
    for fighter in order:
        if fights.foes_of(turn, fighter.id) and not vitals.is_out(turn, fighter.id):
            turn.put(turn.scene, Round(number=1, current=fighter.id))
            turn.queue(TakingATurn(creature=fighter.id))
            turn.run()
    turn.put(turn.scene, Round.blank)
    for fighter in order:
        if (stance := turn.get(Stance, fighter.id)).move != Move():
            turn.put(fighter.id, Stance(foe=stance.foe))
    return [turn.get(Creature, each) for each in fleeing]


def foes_in_order(turn: Turn, me: str) -> list[str]:
    """The one that it chose, then the hostile, and never one whose quarrel is with another."""
    chosen = turn.get(Stance, me).foe
    foes = (foe for foe in fights.foes_of(turn, me) if aggro.is_at_odds(turn, foe, me))
    return sorted(foes, key=lambda foe: (foe != chosen, not aggro.is_hostile(turn, foe, me)))


def plan_of(turn: Turn, me: str, move: Move, foes: list[str]) -> Plan:
    """For the power that a move names. Raises Refused if the rules do not allow it."""
    if move.ally and not scenes.is_here(turn, move.ally):
        raise Refused(GONE)
    grant = powers.find_power(turn, me, move.power or "dodge", "power")
    context = powers.plan(turn, me, grant, [me], aimed=False).context
    at_foes = foes[: powers.most_targets(turn, grant.power, context)]
    targets = at_foes if grant.power.target == "enemy" else [move.ally or me]
    act = Act(kind="power", power=grant.id, targets=targets, choice=move.choice)
    planned = powers.work_out(turn, me, act).plan
    if planned.objection:
        raise Refused(planned.objection)
    return planned


def _best_attack(turn: Turn, me: str, foes: list[str]) -> Plan | None:
    """One with an area falls on all of its foes."""
    for grant in powers.at_will_attacks(turn, me):
        planned = powers.plan(turn, me, grant, foes if grant.power.area else foes[:1])
        if not planned.objection:
            return planned
    return None


class TakingATurn(Frame):
    creature: str
    attacks: int = 0

    def start(self, turn: Turn) -> str:
        turn.notify(turns.TurnStarted(creature=self.creature))
        powers.announce_own(turn, "turn_start", self.creature)
        return "act"

    def act(self, turn: Turn) -> str:
        me = turn.get(Creature, self.creature)
        if blocker := stats.is_blocked(turn, me.id, "actions"):
            turn.emit(fights.TurnSkipped(creature=me, why=blocker))
            return "end"
        if not me.is_character:
            tactics.play(turn, me.id, spending=me.owner is None)
            return "end"
        if not powers.cannot_stand(turn, me.id):
            powers.stand_up(turn, me.id)
        move = turn.get(Stance, me.id).move
        if move.action in ("defend", "power"):
            try:
                powers.launch(turn, plan_of(turn, me.id, move, foes_in_order(turn, me.id)))
            except Refused as refusal:
                turn.emit(Balked(creature=me, why=str(refusal)))
        return "end" if move.action == "flee" else "attack"

    def attack(self, turn: Turn) -> str:
        """With whatever is left of the turn."""
        me = self.creature
        foes = foes_in_order(turn, me)
        if not (foes and economy.may_attack(turn, me)) or self.attacks >= MOST_ATTACKS:
            return "end"
        if not (planned := _best_attack(turn, me, foes)):
            return "end"
        powers.launch(turn, planned)
        self.attacks += 1
        return "attack"

    def end(self, turn: Turn) -> str:
        powers.announce_own(turn, "turn_end", self.creature)
        return "close"

    def close(self, turn: Turn) -> None:
        turn.notify(turns.TurnEnded(creature=self.creature))
