"""No dice are spent on choosing, so a monster's choice can be told from the table alone."""

from dataclasses import dataclass, field

from innkeep_rules.kernel import Frame, System, Turn
from innkeep_rules.systems import fights, positions, powers, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import Plan

system = System(__package__)

CAUGHT_IN_AN_AREA = 2
MOST_POWERS_IN_A_TURN = 8


@dataclass(kw_only=True)
class Thinking(Frame):
    """Use the hardest-hitting power that can be afforded, until none can."""

    creature: str
    legendary: bool = False
    used: list[str] = field(default_factory=list)

    def start(self, turn: Turn) -> str | None:
        me = self.creature
        if not turn.get(Creature, me).id or len(self.used) >= MOST_POWERS_IN_A_TURN:
            return None
        if not self.legendary and not powers.cannot_stand(turn, me):
            powers.stand_up(turn, me)
        chosen = self._choose(turn)
        if chosen is None:
            return None
        self.used.append(chosen.context.power)
        powers.begin(turn, chosen)
        return None if self.legendary else "start"

    def _choose(self, turn: Turn) -> Plan | None:
        me = self.creature
        near = positions.neighbours(turn, me)
        foes = sorted(
            fights.foes_of(turn, me),
            key=lambda foe: (foe not in near, len(positions.neighbours(turn, foe))),
        )
        is_character = turn.get(Creature, me).owner is not None
        grants = (powers.at_will_attacks if is_character else powers.offensive)(turn, me)
        for grant in grants if foes else ():
            power = grant.power
            repeated = power.activation == "free" and grant.id in self.used
            if repeated or (power.activation == "legendary") != self.legendary:
                continue
            targets = foes[: CAUGHT_IN_AN_AREA if power.area else 1]
            for aim in (targets, foes[1:2]):  # The first may be a charmer, or out of reach.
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
