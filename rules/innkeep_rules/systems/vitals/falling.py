"""The `fall` op (SRD p182)."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import powers, stats
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import number, ops

from .state import Vitals, system

MOST_DICE = 20


@system.plugs(OPS, ops.Fall)
def fall(turn: Turn, op: ops.Fall, context: Context) -> None:
    feet, faller = number(op.fall, stats.scope(turn, context.actor, context)), context.target
    if dice := min(max(0, feet) // 10, MOST_DICE):
        falling = Context(actor=faller, target=faller, name="Fall", tags=frozenset({"fall"}))
        powers.run(turn, (ops.Damage(damage=f"{dice}d6", type="bludgeoning"),), falling)
        turn.queue(Landing(context=falling, before=turn.get(Vitals, faller)))


class Landing(powers.Contextual):
    """Only a fall that hurts leaves the creature Prone."""

    before: Vitals

    def start(self, turn: Turn) -> None:
        if turn.get(Vitals, self.context.target) != self.before:
            powers.run(turn, (ops.Apply(apply="prone"),), self.context)
