"""Changing a scene's map for another, or for none."""

from innkeep_rules.grid import Board
from innkeep_rules.kernel import Turn, mind_the_time
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Scene

from .engagement import engage, near_enemies, neighbours
from .ground import space_of
from .placing import entry_of, free_square, tell_of_step
from .state import Battlefield, Fog, Memory, Position, Relaid, Spot


def lay(turn: Turn, laid: Board | None) -> None:
    """Everyone here is placed afresh, and those in a melee stay in it."""
    seated = turn.get(Scene, turn.scene).seated
    near = {each: (near_enemies if laid else neighbours)(turn, each) for each in seated}
    turn.put(turn.scene, Battlefield(board=laid))
    turn.put(turn.scene, Fog.blank)
    turn.put(turn.scene, Memory.blank)
    for creature in seated:
        turn.put(creature, Position.blank)
        turn.put(creature, Spot.blank)
    if laid:
        _set_out(turn, near)
    else:
        for creature, others in near.items():
            mind_the_time()
            for other in others:
                engage(turn, creature, other)
    turn.notify(Relaid())
    for creature in seated:
        tell_of_step(turn, creature, None, "placed")


def _set_out(turn: Turn, foes: dict[str, tuple[str, ...]]) -> None:
    """Nothing is told until all are down, or a grapple would break for want of its other half."""
    for creature in sorted(foes, key=lambda each: turn.get(Creature, each).owner is None):
        beside = (space.corner for foe in foes[creature] if (space := space_of(turn, foe)))
        wanted = next(beside, None) or entry_of(turn, creature)
        turn.put(creature, Spot(at=free_square(turn, creature, wanted)))
