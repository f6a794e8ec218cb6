"""No dice are spent on choosing, so a monster's choice can be told from the table alone."""

from dataclasses import dataclass, field

from innkeep_rules.kernel import Frame, System, Turn
from innkeep_rules.systems import fights, positions, powers, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import Plan
from innkeep_rules.systems.stats import Grant

from .manoeuvres import advance, aim_area, dash

system = System(__package__)

CAUGHT_IN_AN_AREA = 2
MOST_POWERS_IN_A_TURN = 8
MOST_WALKS = 3
"""Up to an enemy, a Dash, and on again."""


@dataclass(kw_only=True)
class Thinking(Frame):
    """Use the hardest-hitting power that can be afforded, until none can."""

    creature: str
    legendary: bool = False
    used: list[str] = field(default_factory=list)
    walks: int = 0

    def start(self, turn: Turn) -> str | None:
        me = self.creature
        if not turn.get(Creature, me).id or len(self.used) >= MOST_POWERS_IN_A_TURN:
            return None
        if not self.legendary and not powers.cannot_stand(turn, me):
            powers.stand_up(turn, me)
        foes = self._foes(turn)
        if chosen := self._choose(turn, foes):
            self.used.append(chosen.context.power)
            powers.launch(turn, chosen)
            return None if self.legendary else "start"
        on_a_map = foes and positions.space_of(turn, me) and not self.legendary
        return "start" if on_a_map and self._close_in(turn, foes) else None

    def _close_in(self, turn: Turn, foes: list[str]) -> bool:
        """One that would rather shoot stays where it could."""
        me, best = self.creature, powers.at_will_attacks(turn, self.creature)[:1]
        if self.walks >= MOST_WALKS or (
            self.used and not any(powers.closes_in(g.power) for g in best)
        ):
            return False
        self.walks += 1
        return advance(turn, me, foes) or (self.walks > 1 and not self.used and dash(turn, me))

    def _foes(self, turn: Turn) -> list[str]:
        """The nearest first, and of those the least beset."""
        feet = positions.distances(turn, self.creature, fights.foes_of(turn, self.creature))
        return sorted(feet, key=lambda foe: (feet[foe], len(positions.neighbours(turn, foe))))

    def _choose(self, turn: Turn, foes: list[str]) -> Plan | None:
        me = self.creature
        is_character = turn.get(Creature, me).owner is not None
        grants = (powers.at_will_attacks if is_character else powers.offensive)(turn, me)
        for grant in grants if foes else ():
            power = grant.power
            repeated = power.activation == "free" and grant.id in self.used
            if repeated or (power.activation == "legendary") != self.legendary:
                continue
            if planned := self._plan(turn, grant, foes):
                return planned
        return None

    def _plan(self, turn: Turn, grant: Grant, foes: list[str]) -> Plan | None:
        me, power = self.creature, grant.power
        if power.area and positions.space_of(turn, me):
            planned = powers.plan(turn, me, grant, [me], aimed=False)
            return None if planned.objection else aim_area(turn, planned, foes)
        # The first may be a charmer, or out of reach.
        for aim in (foes[: CAUGHT_IN_AN_AREA if power.area else 1], foes[1:2]):
            if aim and not (planned := powers.plan(turn, me, grant, aim)).objection:
                return planned
        return None


@system.hears
def play_the_turn(turn: Turn, event: fights.TurnDelegated) -> None:
    turn.queue(Thinking(creature=event.creature))


@system.hears
def take_legendary_actions(turn: Turn, event: turns.TurnEnded) -> None:
    fight = turn.get(fights.Fight, turn.scene)
    if fight.run_by != "bot" or "dead" in stats.profile(turn, event.creature).tags:
        return
    for fighter in fight.order:
        if fighter.legendary and fighter.id != event.creature:
            turn.queue(Thinking(creature=fighter.id, legendary=True))
