"""When a table's channel is deleted, or closed to the bot."""

from innkeep_rules.kernel import READ, Event, Intent, Turn
from innkeep_rules.systems import fights

from .state import Wait, system


class LoseTable(Intent):
    """The shell's, not a member's."""

    policy = READ

    for_good: bool


class TableLost(Event):
    scene: str
    for_good: bool


@system.handles
def lose_table(turn: Turn, intent: LoseTable) -> None:
    """A fight that cannot be seen takes nobody's turn. The next action starts its clock again."""
    wait = turn.get(Wait, turn.scene)
    if intent.for_good and turn.get(fights.Fight, turn.scene).run_by:
        fights.close_fight(turn, "called off")
    elif wait.due():
        turn.put(turn.scene, wait.stopped())
    else:
        return
    turn.emit(TableLost(scene=turn.scene, for_good=intent.for_good))
