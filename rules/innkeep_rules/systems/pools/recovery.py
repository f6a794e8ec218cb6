"""When pools come back."""

from typing import Literal

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.turns import TurnStarted
from innkeep_rules.vocabulary import expression

from .counting import change, spent
from .state import PoolRefilled, Pools, system


def recover(turn: Turn, creature: str, rest: Literal["short", "long"]) -> list[tuple[str, int]]:
    """Refill what a rest refills, and return the name and amount of each."""
    known, regained = stats.profile(turn, creature), []
    for pool, (rule, origin) in known.pools.items():
        amount = spent(turn, creature, pool)[0]
        if not amount or rule.cooldown or rule.recovers == "never":
            continue
        if rest == "short" and rule.recovers == "long" and not rule.recharge:
            amount = rule.short_rest
        elif rule.regain:
            amount = expression(rule.regain, known.value).roll(turn.dice).total
        if gained := change(turn, creature, pool, amount):
            regained.append((rule.name or origin.name, gained))
    return regained


def postpone(turn: Turn, holder: str, seconds: int) -> None:
    """Give cooldowns back the time that has passed since they were stored."""
    stored = turn.get(Pools, holder).spent.items()
    turn.put(holder, Pools(spent={k: (n, since and since + seconds) for k, (n, since) in stored}))


@system.hears
def refill_on_turn(turn: Turn, event: TurnStarted) -> None:
    creature = event.creature
    if not turn.get(Pools, creature).spent or "dead" in stats.profile(turn, creature).tags:
        return
    for pool, (rule, origin) in stats.profile(turn, creature).pools.items():
        if not (rule.recovers == "turn" or rule.recharge):
            continue
        amount = spent(turn, creature, pool)[0]
        if amount and not rule.recharge:
            change(turn, creature, pool, amount)
        elif amount and rule.recharge and (die := turn.dice(6)) >= rule.recharge:
            change(turn, creature, pool, amount)
            owner, name = turn.get(Creature, creature), rule.name or origin.name
            turn.emit(PoolRefilled(creature=owner, name=name, amount=amount, die=die))
