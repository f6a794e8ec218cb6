"""Putting creatures on a map, and finding them room."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from innkeep_rules.grid import FEET, Board, Space, Square, ways
from innkeep_rules.kernel import Turn, only_with
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Seated, Unseated
from innkeep_rules.systems.stats import Reshaped

from .crowds import Crowd
from .ground import board, board_here, is_on_the_map, size_of, space_of, spaces, walls
from .remembering import memorize
from .state import APART, Altered, Battlefield, Gait, Spot, Stepped, system
from .travelling import Travelling

_ELBOW_ROOM = 25
"""How many squares are looked through for one to be nudged to."""
_AROUND = 400
"""How many squares are looked through for one that is far enough from the party."""


def alter(turn: Turn, altered: Board) -> None:
    """Change the ground, walls or doors. Anyone left inside a wall steps out of it."""
    memorize(turn)
    turn.put(turn.scene, Battlefield(board=altered))
    turn.notify(Altered())
    for creature, space in spaces(turn).items():
        buried = not walls(turn).fits(space, flying=True)
        if buried and (square := free_square(turn, creature, space.corner)):
            put(turn, creature, square, "placed")


def put(turn: Turn, creature: str, square: Square, how: Gait) -> None:
    before = space_of(turn, creature)
    turn.put(creature, Spot(at=square))
    tell_of_step(turn, creature, before, how)


def tell_of_step(turn: Turn, creature: str, before: Space | None, how: Gait) -> None:
    turn.notify(Stepped(creature, before, space_of(turn, creature), how))
    turn.notify(Reshaped(creature=creature))


def note_run_up(turn: Turn, creature: str, start: Square | None) -> None:
    if (spot := turn.get(Spot, creature)).ran_from != start:
        turn.put(creature, spot.but(ran_from=start))


def is_free(turn: Turn, creature: str, square: Square) -> bool:
    """Whether a GM can put it just there, squeezed or over a gap if need be."""
    around = walls(turn)
    space = around.squeezed(Space(*square, size_of(turn, creature)))
    return around.fits(space, flying=True) and Crowd(turn, creature).has_room(space)


def free_square(turn: Turn, creature: str, near: Square) -> Square | None:
    """The nearest empty one with room for it, on the same side of any wall if there is one."""
    nearest = chain(_outward(turn, near), _outward(turn, near, through_walls=True))
    return _first_empty(turn, creature, nearest)


def make_room(turn: Turn, creature: str) -> None:
    """Nudge one that has grown, risen or been stopped where there is no room for it."""
    crowd, size = Crowd(turn, creature), size_of(turn, creature)
    if (space := crowd.own_space) is None:
        return
    crowded, squeezed = not crowd.has_room(space), space.size < size
    if not (crowded or squeezed):
        return
    tried = [(space.x - x, space.y - y) for x, y in Space(0, 0, 2).squares()] if size > 1 else []
    if crowded:
        tried += islice(_outward(turn, space.corner), _ELBOW_ROOM)
    if square := _first_empty(turn, creature, tried):
        put(turn, creature, square, "placed")


@system.hears
@only_with(Battlefield)
def fit_in(turn: Turn, event: Reshaped) -> None:
    """A move passes through spaces that it could not end in."""
    if is_on_the_map(turn, event.creature) and not any(
        isinstance(frame, Travelling) and frame.stage for frame in turn.stack
    ):
        make_room(turn, event.creature)


@system.hears
def arrive(turn: Turn, event: Seated) -> None:
    """One that finds no room stays off the map, apart from everyone, until a GM places it."""
    comer = event.creature
    if board(turn) and (square := free_square(turn, comer, entry_of(turn, comer))):
        put(turn, comer, square, "placed")


@system.hears
def depart(turn: Turn, event: Unseated) -> None:
    lift(turn, event.creature)


def lift(turn: Turn, creature: str) -> None:
    """Take it off the map, if it is on one."""
    if turn.get(Spot, creature).at:
        turn.put(creature, Spot.blank)


def entry_of(turn: Turn, creature: str) -> Square:
    """Beside its summoner or its own side. The first monster starts 30 feet from the party."""
    me, laid, placed = turn.get(Creature, creature), board_here(turn), spaces(turn)
    if me.summoner in placed:
        return placed[me.summoner].corner
    party = [space for key, space in placed.items() if turn.get(Creature, key).owner]
    start = laid.start or (max(0, (laid.width - APART // FEET - 1) // 2), laid.height // 2)
    home = party[0] if party else Space(*start)
    if me.owner:
        return home.corner
    if monster := next((space for space in placed.values() if space not in party), None):
        return monster.corner
    return max(
        islice(_outward(turn, home.corner), _AROUND),
        key=lambda square: min(APART, home.feet_to(Space(*square))),
    )


def _first_empty(turn: Turn, creature: str, squares: Iterable[Square]) -> Square | None:
    size, crowd, around = size_of(turn, creature), Crowd(turn, creature), walls(turn)
    tried = (Space(*square, size) for square in squares)
    return next((s.corner for s in tried if not crowd.within(s) and around.fits(s)), None)


def _outward(turn: Turn, start: Square, *, through_walls: bool = False) -> Iterator[Square]:
    around = walls(turn)

    def anywhere(space: Space) -> list[Space]:
        return [each for each in space.around() if around.board.holds(each.corner)]

    found = ways(anywhere if through_walls else around.exits, Space(*start))
    return (way.end.corner for way in found)
