"""Putting creatures on a map, and finding them room."""

from collections.abc import Iterable
from itertools import chain, product

from innkeep_rules.grid import FEET, MOST_SEARCHED, Board, Space, Square
from innkeep_rules.kernel import Turn, only_with
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Seated, Unseated
from innkeep_rules.systems.stats import Reshaped

from .crowds import Crowd
from .ground import board, board_here, place_of, size_of, space_of, walls
from .layout import layout, spaces
from .remembering import memorize
from .state import APART, Altered, Battlefield, Gait, Spot, Stepped, system
from .travelling import Travelling

_ELBOW_ROOM = 25
"""How many squares are looked through for one to be nudged to."""
_AROUND = 400
"""How many squares are looked through for one that is far enough from the party."""
_WIDENING = [MOST_SEARCHED >> halvings for halvings in reversed(range(9))]
"""The same for a free one. Each search is remembered, so a crowd that arrives makes it once."""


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
    around = walls(turn)
    searches = (
        around.outward(near, most, through_walls=through_walls)
        for through_walls, most in product((False, True), _WIDENING)
    )
    return _first_empty(turn, creature, chain.from_iterable(searches))


def make_room(turn: Turn, creature: str) -> None:
    """Nudge one that has grown, risen or been stopped where there is no room for it."""
    if not _may_lack_room(turn, creature):
        return
    space = place_of(turn, creature)
    size, crowded = size_of(turn, creature), not Crowd(turn, creature).has_room(space)
    if not (crowded or space.size < size):
        return
    tried = [(space.x - x, space.y - y) for x, y in Space(0, 0, 2).squares()] if size > 1 else []
    if crowded:
        tried += walls(turn).outward(space.corner, _ELBOW_ROOM)
    if square := _first_empty(turn, creature, tried):
        put(turn, creature, square, "placed")


@system.hears
@only_with(Battlefield)
def fit_in(turn: Turn, event: Reshaped) -> None:
    """A move passes through spaces that it could not end in."""
    moving = (isinstance(frame, Travelling) and frame.stage for frame in turn.stack)
    if _may_lack_room(turn, event.creature) and not any(moving):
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
    me, laid, placed = turn.get(Creature, creature), board_here(turn), layout(turn)
    if me.summoner in placed.spaces:
        return placed.spaces[me.summoner].corner
    start = laid.start or (max(0, (laid.width - APART // FEET - 1) // 2), laid.height // 2)
    home = placed.spaces[placed.party[0]] if placed.party else Space(*start)
    if me.owner:
        return home.corner
    if monster := next((each for each in placed.spaces if each not in placed.party), None):
        return placed.spaces[monster].corner
    return max(
        walls(turn).outward(home.corner, _AROUND),
        key=lambda square: min(APART, home.feet_to(Space(*square))),
    )


def _may_lack_room(turn: Turn, creature: str) -> bool:
    """Whether it is squeezed or has company, which is seldom so."""
    placed = layout(turn)
    if not (space := placed.spaces.get(creature)):
        return False
    return space.size < size_of(turn, creature) or len(placed.upon(space.squares())) > 1


def _first_empty(turn: Turn, creature: str, squares: Iterable[Square]) -> Square | None:
    size, crowd, around = size_of(turn, creature), Crowd(turn, creature), walls(turn)
    tried = (Space(*square, size) for square in crowd.vacant(squares))
    return next((s.corner for s in tried if not crowd.within(s) and around.fits(s)), None)
