"""The `spawn` op of a scene's trigger, whose monsters are the GM's and nobody's summons."""

from innkeep_rules.grid import read_square
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import fights, positions, stats
from innkeep_rules.systems.creatures import MONSTERS
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.summons import calling
from innkeep_rules.vocabulary import number, ops

from .schema import system
from .springing import TRAP

MOST_AT_ONCE = 20
"""Limit on triggers: monsters from one reaction."""


@system.plugs(OPS, ops.Spawn)
def spawn(turn: Turn, op: ops.Spawn, context: Context) -> None:
    if TRAP not in context.tags:
        calling.spawn(turn, op, context)
        return
    block = turn.catalogue[MONSTERS].get(op.spawn)
    count = min(MOST_AT_ONCE, number(op.count, stats.scope(turn, context.actor, context)))
    near = read_square(op.square or "") if positions.board(turn) else None
    if block and count > 0:
        fights.ambush(turn, block, count, near)
