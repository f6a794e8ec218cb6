"""A puppet's Reaction takes its master's too (SRD p125)."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import INABILITIES, PowerBegan
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy
from innkeep_rules.vocabulary import Power

from .state import system

_WORD = "puppet"


@system.plugs(INABILITIES, lambda power: power.activation == "reaction")
def master_has_reacted(turn: Turn, power: Power, context: Context) -> str | None:
    if not (master := _master(turn, context.actor)):
        return None
    return economy.price(turn, power, Context(actor=master)).objection


@system.hears
def spend_the_masters_reaction(turn: Turn, event: PowerBegan) -> None:
    if event.power.activation == "reaction" and (master := _master(turn, event.context.actor)):
        economy.pay(turn, master, economy.price(turn, event.power, Context(actor=master)))


def _master(turn: Turn, creature: str) -> str | None:
    """A character's reactions stay its own player's."""
    if not turn.get(Creature, creature).dominated:
        return None
    traits = reversed(stats.profile(turn, creature).traits)
    return next((each.origin.source for each in traits if _WORD in each.effect.counts_as), None)
