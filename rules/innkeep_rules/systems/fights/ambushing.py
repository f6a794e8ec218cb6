"""Monsters that come in by themselves, in the middle of someone's action."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems.scenes import Scene
from innkeep_rules.vocabulary import StatBlock

from .mustering import MOST_FIGHTERS, spawn
from .state import Fight, FightStarted


def ambush(turn: Turn, block: StatBlock, count: int) -> list[str]:
    """As many as there is room for. The last fight's monsters stay, since one may be the cause."""
    fight, earlier = turn.get(Fight, turn.scene), turn.get(Scene, turn.scene).seated
    if not fight.run_by:
        turn.put(turn.scene, Fight(run_by="gm"))
        turn.emit(FightStarted(run_by="gm"))
    spawn(turn, block, min(count, MOST_FIGHTERS - len(fight.order)), surprised=False)
    return [each for each in turn.get(Scene, turn.scene).seated if each not in earlier]
