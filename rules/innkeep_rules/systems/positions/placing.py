"""Laying a map, and putting creatures on it."""

from collections.abc import Iterator
from itertools import islice

from innkeep_rules.grid import FEET, Board, Space, Square, ways
from innkeep_rules.kernel import Turn
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Scene, Seated, Unseated
from innkeep_rules.systems.stats import Reshaped

from .ground import board, board_here, size_of, space_of, spaces, walls
from .state import APART, Battlefield, Fog, Gait, Position, Relaid, Spot, Stepped, system

_AROUND = 400
"""How many squares are looked through for one that is far enough from the party."""


def lay(turn: Turn, laid: Board | None) -> None:
    """Change the map for another, or for none. Everyone here is placed afresh."""
    turn.put(turn.scene, Battlefield(board=laid))
    turn.put(turn.scene, Fog.blank)
    seated = turn.get(Scene, turn.scene).seated
    for creature in seated:
        turn.put(creature, Position.blank)
        turn.put(creature, Spot.blank)
    turn.notify(Relaid())
    for creature in sorted(seated, key=lambda each: turn.get(Creature, each).owner is None):
        arrive(turn, Seated(creature=creature))


def alter(turn: Turn, altered: Board) -> None:
    """Change the ground, walls or doors. Anyone left inside a wall steps out of it."""
    turn.put(turn.scene, Battlefield(board=altered))
    for creature, space in spaces(turn).items():
        buried = not walls(turn).fits(space, flying=True)
        if buried and (square := free_square(turn, creature, space.corner)):
            put(turn, creature, square, "placed")


def put(turn: Turn, creature: str, square: Square, how: Gait) -> None:
    before = space_of(turn, creature)
    turn.put(creature, Spot(at=square))
    turn.notify(Stepped(creature, before, space_of(turn, creature), how))
    turn.notify(Reshaped(creature=creature))


def note_run_up(turn: Turn, creature: str, start: Square | None) -> None:
    if (spot := turn.get(Spot, creature)).ran_from != start:
        turn.put(creature, spot.but(ran_from=start))


def is_free(turn: Turn, creature: str, square: Square, *, flying: bool = False) -> bool:
    space = Space(*square, size_of(turn, creature))
    others = (other for key, other in spaces(turn).items() if key != creature)
    return walls(turn).fits(space, flying=flying) and all(map(space.feet_to, others))


def free_square(turn: Turn, creature: str, near: Square) -> Square | None:
    """The nearest with room for it, and on the same side of any wall if there is one."""
    size, around = size_of(turn, creature), walls(turn)
    others = (space for key, space in spaces(turn).items() if key != creature)
    taken = {square for space in others for square in space.squares()}
    for through_walls in (False, True):
        for square in _outward(turn, near, through_walls=through_walls):
            space = Space(*square, size)
            if taken.isdisjoint(space.squares()) and around.fits(space):
                return square
    return None


@system.hears
def arrive(turn: Turn, event: Seated) -> None:
    """One that finds no room stays off the map, apart from everyone, until a GM places it."""
    if board(turn) and (square := free_square(turn, event.creature, _entry(turn, event.creature))):
        put(turn, event.creature, square, "placed")


@system.hears
def depart(turn: Turn, event: Unseated) -> None:
    lift(turn, event.creature)


def lift(turn: Turn, creature: str) -> None:
    """Take it off the map, if it is on one."""
    if turn.get(Spot, creature).at:
        turn.put(creature, Spot.blank)


def _entry(turn: Turn, creature: str) -> Square:
    """Beside its summoner or its own side. The first monster starts 30 feet from the party."""
    me, laid, placed = turn.get(Creature, creature), board_here(turn), spaces(turn)
    if me.summoner in placed:
        return placed[me.summoner].corner
    party = [space for key, space in placed.items() if turn.get(Creature, key).owner]
    start = laid.start or (max(0, (laid.width - APART // FEET - 1) // 2), laid.height // 2)
    home = party[0] if party else Space(*start)
    if me.owner:
        return home.corner
    if monsters := [space for space in placed.values() if space not in party]:
        return monsters[0].corner
    return max(
        islice(_outward(turn, home.corner), _AROUND),
        key=lambda square: min(APART, home.feet_to(Space(*square))),
    )


def _outward(turn: Turn, start: Square, *, through_walls: bool = False) -> Iterator[Square]:
    around = walls(turn)

    def anywhere(space: Space) -> list[Space]:
        return [each for each in space.around() if around.board.holds(each.corner)]

    found = ways(anywhere if through_walls else around.exits, Space(*start))
    return (way.end.corner for way in found)
