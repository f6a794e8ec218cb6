"""Playing a character's turn when its player does not."""

from innkeep_rules.kernel import Event, Frame, Turn
from innkeep_rules.systems import fights, powers, scenes, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.fights import Fight
from innkeep_rules.systems.turns import Round

from .state import system


class StoodIn(Event):
    creature: Creature
    order: powers.Fallback
    away: bool
    """Otherwise its time ran out."""


class Dodging(Frame):
    """If the action is still unspent."""

    creature: str

    def start(self, turn: Turn) -> None:
        grant = stats.profile(turn, self.creature).powers.get("dodge")
        if grant and "action" not in turn.get(Round, turn.scene).marks:
            planned = powers.plan(turn, self.creature, grant, [self.creature])
            if not planned.objection:
                powers.begin(turn, planned)


@system.plugs(fights.STAND_INS, "pace")
def stand_in(turn: Turn, creature: Creature) -> bool:
    now, away = turn.get(Round, turn.scene), not scenes.player_of(turn, creature)
    if not (now.unplayed or (away and is_attended(turn))):
        return False
    order = turn.get(powers.Orders, creature.summoner or creature.id).when_absent
    turn.emit(StoodIn(creature=creature, order=order, away=away))
    if order == "attack":
        turn.notify(fights.TurnDelegated(creature=creature.id))
    if order != "pass":
        turn.queue(Dodging(creature=creature.id))
    return True


def players_present(turn: Turn) -> int:
    """How many on the party's side can act and have someone to play them."""
    party = (each.id for each in turn.get(Fight, turn.scene).order if not each.monster)
    able = (turn.get(Creature, each) for each in party if stats.is_able(turn, each))
    return sum(bool(scenes.player_of(turn, creature)) for creature in able)


def is_attended(turn: Turn) -> bool:
    """Whether play would come to someone who is there, and so could not run on by itself."""
    fight = turn.get(Fight, turn.scene)
    gms = (each.id for each in fight.order if each.monster and fight.run_by == "gm")
    return any(stats.is_able(turn, each) for each in gms) or players_present(turn) > 0
