"""A turn that the bot plays. Choosing spends no dice, so one table always gives one turn."""

from innkeep_rules.kernel import Catalogue, Frame, System, Turn
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import fights, positions, powers, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Grant
from innkeep_rules.systems.turns import economy

from . import morale
from .choosing import best_plan, foes_by_nearness
from .manoeuvres import advance, dash, is_under_the_fog, step_out_of_harm
from .weighing import may_matter

system = System(__package__, serves=is_dnd)

NEVER_UNARMED = "never-unarmed"
"""The tag of one that keeps to its own attacks, however feeble."""
MOST_POWERS_IN_A_TURN = 8
MOST_WALKS = 6
"""Up to a door, its latch, into sight, on to an enemy, a Dash, and on again."""


def play(turn: Turn, creature: str, *, spending: bool) -> None:
    """Unless `spending`, it uses nothing that is limited."""
    turn.queue(Thinking(creature=creature, spending=spending))


class Thinking(Frame):
    """Use the power that is worth most, until none is worth anything."""

    creature: str
    spending: bool = True
    legendary: bool = False
    used: list[str] = []
    walks: int = 0

    def start(self, turn: Turn) -> str | None:
        me = self.creature
        if self.legendary or not turn.get(Creature, me).id:
            return self.act(turn)
        if not powers.cannot_stand(turn, me):
            powers.stand_up(turn, me)
        return None if morale.has_had_enough(turn, me) and morale.flee(turn, me) else self.act(turn)

    def act(self, turn: Turn) -> str | None:
        me = self.creature
        able = turn.get(Creature, me).id and stats.is_able(turn, me)
        if not able or len(self.used) >= MOST_POWERS_IN_A_TURN:
            return None
        # A player could not answer a shot from under the fog.
        grants = [] if is_under_the_fog(turn, me) else self._powers(turn)
        grants = [grant for grant in grants if economy.may_afford(turn, me, grant.power)]
        may_walk = not self.legendary and positions.space_of(turn, me)
        if not ((grants or may_walk) and (foes := foes_by_nearness(turn, me))):
            return None
        if chosen := best_plan(turn, me, grants, foes):
            self.used.append(chosen.context.power)
            powers.launch(turn, chosen)
            return None if self.legendary else "act"
        if not may_walk:
            return None
        if self._close_in(turn, foes):
            return "act"
        step_out_of_harm(turn, me)
        return None

    def _powers(self, turn: Turn) -> list[Grant]:
        if not self.spending:
            return powers.at_will_attacks(turn, self.creature)
        known = stats.profile(turn, self.creature)
        return [
            grant
            for grant in _worth_a_thought(known, turn.catalogue, NEVER_UNARMED not in known.tags)
            if (grant.power.activation == "legendary") == self.legendary
            and not (grant.power.activation == "free" and grant.id in self.used)
            and not (grant.power.concentration and "concentration" in known.tags)
        ]

    def _close_in(self, turn: Turn, foes: list[str]) -> bool:
        """One that would rather shoot stays where it could."""
        me, best = self.creature, powers.at_will_attacks(turn, self.creature)[:1]
        content = self.used and not any(powers.closes_in(grant.power) for grant in best)
        if content or self.walks >= MOST_WALKS:
            return False
        self.walks += 1
        if economy.movement_left(turn, me):
            in_sight = (foe for foe in foes if positions.cover_between(turn, me, foe) != "total")
            return advance(turn, me, next(in_sight, foes[0]))
        return self.walks > 1 and not self.used and dash(turn, me)


@stats.per_powers
def _worth_a_thought(known: stats.Profile, catalogue: Catalogue, unarmed: bool) -> list[Grant]:
    """Anyone can shove and grapple, and a monster that did so would not play like its kind."""
    common = catalogue[powers.ACTIONS].keys() - ({"unarmed-strike"} if unarmed else set())
    return [
        each for each in known.powers.values() if each.id not in common and may_matter(each.power)
    ]


@system.hears
def play_the_turn(turn: Turn, event: fights.TurnDelegated) -> None:
    play(turn, event.creature, spending=turn.get(Creature, event.creature).owner is None)


@system.hears
def take_legendary_actions(turn: Turn, event: turns.TurnEnded) -> None:
    fight = turn.get(fights.Fight, turn.scene)
    if fight.run_by != "bot" or "dead" in stats.profile(turn, event.creature).tags:
        return
    for fighter in fight.order:
        if fighter.legendary and fighter.id != event.creature:
            turn.queue(Thinking(creature=fighter.id, legendary=True))
