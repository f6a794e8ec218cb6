"""Opening and shutting a door by hand."""

from collections.abc import Collection
from typing import Literal

from innkeep_rules.grid import Door, Space, Square
from innkeep_rules.grid.libraries import shapely
from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import maps, positions
from innkeep_rules.systems.creatures import Creature

_NEAR = 0.6
"""In squares. An imported door may run through the middle of a square, and not along its edge."""
_SHORT_OF_IT = 0.9
"""How far a line to a door is followed, since a shut one stops any that touches it."""


class DoorTried(Event):
    creature: Creature
    result: Literal["opened", "shut", "stuck"]


def door_in_reach(turn: Turn, space: Space, toward: Square | None) -> Door | None:
    """The nearest, of those at a square if one is named. A shut secret door is only a wall."""
    doors = [door for door in positions.board_here(turn).doors if door.open or not door.secret]
    lines = shapely.linestrings([(d.wall[:2], d.wall[2:]) for d in doors]) if doors else []
    body = shapely.box(space.x, space.y, space.x + space.size, space.y + space.size)
    aim = shapely.MultiPoint([space.centre, Space(*toward).centre if toward else space.centre])
    near = [
        door
        for door, is_near in zip(doors, shapely.dwithin(lines, body, _NEAR), strict=True)
        if is_near and (not toward or borders(door, [toward])) and _is_clear(turn, space, door)
    ]
    return min(near, key=lambda door: _line(door).centroid.distance(aim.centroid), default=None)


def borders(door: Door, squares: Collection[Square]) -> bool:
    centres = shapely.MultiPoint([Space(*square).centre for square in squares])
    return bool(shapely.dwithin(_line(door), centres, _NEAR))


def try_door(turn: Turn, creature: Creature, door: Door) -> None:
    if door.locked and not door.open:
        turn.emit(DoorTried(creature=creature, result="stuck"))
        return
    board = positions.board_here(turn)
    positions.alter(turn, board.refitted({door}, open=not door.open, secret=False))
    turn.emit(DoorTried(creature=creature, result="shut" if door.open else "opened"))
    maps.show(turn)


def _line(door: Door) -> "shapely.LineString":
    return shapely.LineString([door.wall[:2], door.wall[2:]])


def _is_clear(turn: Turn, space: Space, door: Door) -> bool:
    middle = _line(door).centroid
    arm = shapely.LineString([space.centre, (middle.x, middle.y)])
    hand = arm.interpolate(_SHORT_OF_IT, normalized=True)
    return not positions.walls(turn).crossed(space.centre, (hand.x, hand.y))
