"""The `switch` op."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context, Reshaped
from innkeep_rules.vocabulary import ops

from . import keeping
from .state import system


@system.plugs(OPS, ops.Switch)
def switch(turn: Turn, _op: ops.Switch, context: Context) -> None:
    if instance := keeping.find(turn, context.actor, context.origin.instance):
        origin = instance.origin.but(choice=context.choice)
        keeping.replace(turn, context.actor, instance.but(origin=origin))
        turn.notify(Reshaped(creature=context.actor))
