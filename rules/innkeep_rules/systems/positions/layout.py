"""Who stands where on a scene's map, indexed. It is derived and never stored."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from innkeep_rules.grid import Board, Space, Square
from innkeep_rules.kernel import Turn, momentary, steady
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Scene

from .ground import full_space, space_of
from .state import Battlefield

Occupants = dict[Square, tuple[str, ...]]


class _Body(NamedTuple):
    """All that a layout needs of one creature. Few changes to a creature change this."""

    space: Space
    is_played: bool
    is_intangible: bool


class Layout(NamedTuple):
    """Of the living. It is not to be changed once made."""

    seated: Mapping[str, str]
    board: Board | None
    bodies: dict[str, _Body]
    spaces: dict[str, Space]
    """In the order of their seats."""
    occupants: Occupants
    party: list[str]
    intangible: list[str]

    def upon(self, squares: Iterable[Square]) -> list[str]:
        """Those on any of these squares, in the order of their seats."""
        occupants = self.occupants
        found = {each for square in squares if square in occupants for each in occupants[square]}
        return [*filter(found.__contains__, self.spaces)] if len(found) > 1 else [*found]

    def without(self, creatures: Iterable[str]) -> Occupants:
        occupants = self.occupants.copy()
        for creature in self.spaces.keys() & creatures:
            for square in self.spaces[creature].squares():
                if len(there := occupants.pop(square)) > 1:
                    occupants[square] = tuple(each for each in there if each != creature)
        return occupants


_EMPTY = Layout({}, None, {}, {}, {}, [], [])


def layout(turn: Turn, scene: str = "") -> Layout:
    return _layout(turn, scene or turn.scene)


@momentary
def _layout(turn: Turn, scene: str) -> Layout:
    """The last one is checked and mended, since an undo or a refusal tells of no change."""
    slices = turn.slices(scene)
    seated, board = slices[Scene].seated, slices[Battlefield].board
    bodies = {creature: body for creature in seated if (body := _body(turn, creature))}
    last: Layout = slices.kept.get(Layout, _EMPTY)
    if last.seated is seated and last.board is board and last.bodies == bodies:
        return last
    last = last if last.board is board else _EMPTY
    moved = {creature for creature, _ in bodies.items() ^ last.bodies.items()}
    arrived = {creature: space for creature in moved if (space := space_of(turn, creature))}
    spaces = {creature: arrived.get(creature) or last.spaces[creature] for creature in bodies}
    occupants = last.without(moved)
    for creature in moved & spaces.keys():
        for square in spaces[creature].squares():
            occupants[square] = (*occupants.get(square, ()), creature)
    party = [creature for creature, body in bodies.items() if body.is_played]
    intangible = [creature for creature, body in bodies.items() if body.is_intangible]
    slices.kept[Layout] = made = Layout(seated, board, bodies, spaces, occupants, party, intangible)
    return made


def spaces(turn: Turn) -> Mapping[str, Space]:
    """Those of the living."""
    return layout(turn).spaces


@steady
def _body(turn: Turn, creature: str) -> _Body | None:
    if not (space := full_space(turn, creature)):
        return None
    tags, is_played = stats.profile(turn, creature).tags, bool(turn.get(Creature, creature).owner)
    return None if "dead" in tags else _Body(space, is_played, "intangible" in tags)
