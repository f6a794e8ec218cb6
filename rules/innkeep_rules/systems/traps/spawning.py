"""The `spawn` op of a scene's trigger, whose monsters are the GM's and nobody's summons."""

from innkeep_rules.grid import read_square
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import fights, positions, stats
from innkeep_rules.systems.creatures import MONSTERS
from innkeep_rules.systems.fights import mustering
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.scenes import Scene
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.summons import calling
from innkeep_rules.vocabulary import number, ops

from .schema import system
from .springing import TRAP

MOST_AT_ONCE = 20


@system.plugs(OPS, ops.Spawn)
def spawn(turn: Turn, op: ops.Spawn, context: Context) -> None:
    if TRAP not in context.tags:
        calling.spawn(turn, op, context)
        return
    if not (block := turn.catalogue[MONSTERS].get(op.spawn)):
        return
    count = number(op.count, stats.scope(turn, context.actor, context))
    if not turn.get(fights.Fight, turn.scene).run_by:
        mustering.open_fight(turn, "gm")
    room = fights.MOST_FIGHTERS - len(turn.get(fights.Fight, turn.scene).order)
    earlier = turn.get(Scene, turn.scene).seated
    mustering.spawn(turn, block, max(0, min(count, room, MOST_AT_ONCE)), surprised=False)
    if positions.board(turn) and (near := read_square(op.square or "")):
        for monster in turn.get(Scene, turn.scene).seated:
            if monster not in earlier and (square := positions.free_square(turn, monster, near)):
                positions.put(turn, monster, square, "placed")
