"""Monsters that come in by themselves, in the middle of someone's action."""

from innkeep_rules.grid import Square
from innkeep_rules.kernel import Turn
from innkeep_rules.vocabulary import StatBlock

from .mustering import MOST_FIGHTERS, spawn
from .state import Fight, FightStarted


def ambush(turn: Turn, block: StatBlock, count: int, near: Square | None) -> None:
    """As many as there is room for. The last fight's monsters stay, since one may be the cause."""
    fight = turn.get(Fight, turn.scene)
    if not fight.run_by:
        turn.put(turn.scene, Fight(run_by="gm"))
        turn.emit(FightStarted(run_by="gm"))
    count = min(count, MOST_FIGHTERS - len(fight.order))
    spawn(turn, block, count, surprised=False, squares=[near] * count)
