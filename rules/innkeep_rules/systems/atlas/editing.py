"""Changing the ground, walls and doors of the map in play. Saved maps are left as they are."""

from collections.abc import Sequence
from typing import Any, Literal

from innkeep_rules.grid import (
    MOST_DOORS,
    MOST_WALLS,
    Board,
    Door,
    Square,
    Terrain,
    Wall,
    beside,
    name_of,
)
from innkeep_rules.kernel import Event, ForGms, Intent, Refused, Turn
from innkeep_rules.systems import maps, positions, tactics

from .sides import Side, Strip, outline
from .state import STAGING, system

WallChange = Literal["add", "remove", "open", "shut", "lock", "unlock", "secret", "reveal"]

_FITTINGS: dict[WallChange, dict[str, Any]] = {
    "open": {"open": True, "locked": False, "secret": False},
    "shut": {"open": False},
    "lock": {"open": False, "locked": True},
    "unlock": {"locked": False},
    "secret": {"open": False, "secret": True},
    "reveal": {"secret": False},
}


class Paint(Intent):
    policy = STAGING

    squares: str
    terrain: Terrain


class SetStart(Intent):
    policy = STAGING

    square: str


class EditWalls(Intent):
    """Doors share it, since an undo tells the table its name."""

    policy = STAGING

    part: Literal["wall", "door"]
    change: WallChange
    squares: str
    side: Side | None = None
    locked: bool = False
    secret: bool = False


class MapEdited(ForGms):
    part: Literal["ground", "start", "wall", "door"]
    change: WallChange | Terrain
    squares: str
    middle: Square
    side: Side | None = None


class DoorSwung(Event):
    open: bool


@system.handles
def paint(turn: Turn, intent: Paint) -> None:
    board = positions.board_here(turn)
    region = board.region(intent.squares)
    edit = MapEdited(
        part="ground", change=intent.terrain, squares=intent.squares, middle=_middle(region)
    )
    _alter(turn, board.painted(region, intent.terrain), edit)


@system.handles
def set_start(turn: Turn, intent: SetStart) -> None:
    board = positions.board_here(turn)
    start = board.square(intent.square)
    edit = MapEdited(part="start", change="add", squares=name_of(start), middle=start)
    _alter(turn, board.but(start=start), edit)


@system.handles
def edit_walls(turn: Turn, intent: EditWalls) -> None:
    board = positions.board_here(turn)
    if intent.change == "add" and not intent.side:
        raise Refused(f"Say which side of those squares the {intent.part} goes on, with side.")
    if intent.change != "add" and (intent.locked or intent.secret):
        raise Refused("Locked and secret are for a new door. Use change:lock or change:secret.")
    region = board.region(intent.squares)
    lines = outline(region, intent.side or "all")
    strip = Strip(lines)
    if intent.change == "add":
        edited = _built(board, lines, strip, intent)
    elif intent.part == "wall":
        edited = board.but(walls=tuple(part for w in board.walls for part in strip.beyond(w)))
        if edited == board:
            raise Refused("No wall runs along there. For solid squares, use /atlas paint.")
    else:
        edited = _refitted(board, strip, intent.change)
    if len(edited.walls) > MOST_WALLS or len(edited.doors) > MOST_DOORS:
        raise Refused(
            f"A map can have {MOST_WALLS:,} lengths of wall and {MOST_DOORS:,} doors."
            " Make room with change:remove."
        )
    edit = MapEdited(
        part=intent.part,
        change=intent.change,
        squares=intent.squares,
        middle=_middle(region),
        side=intent.side,
    )
    _alter(turn, edited, edit)
    if len(edited.doors) == len(board.doors) and intent.change != "add":
        _tell_of_swings(turn, board, edited)


@system.hears
def open_for_a_monster(turn: Turn, event: tactics.DoorPushed) -> None:
    board = positions.board_here(turn)
    opened = board.refitted({event.door}, **_FITTINGS["open"])
    positions.alter(turn, opened)
    _tell_of_swings(turn, board, opened)


def _built(board: Board, lines: Sequence[Wall], strip: Strip, intent: EditWalls) -> Board:
    """It takes the place of any wall or door that was there."""
    walls = [part for wall in board.walls for part in strip.beyond(wall)]
    doors = [door._replace(wall=part) for door in board.doors for part in strip.beyond(door.wall)]
    if intent.part == "wall":
        walls += lines
    else:
        doors += [Door(line, locked=intent.locked, secret=intent.secret) for line in lines]
    return board.but(walls=tuple(walls), doors=tuple(doors))


def _refitted(board: Board, strip: Strip, change: WallChange) -> Board:
    if not (meant := {door for door in board.doors if strip.holds(door.wall)}):
        raise Refused("There is no door there. Name a square that it is beside.")
    if change == "remove":
        return board.but(doors=tuple(door for door in board.doors if door not in meant))
    return board.refitted(meant, **_FITTINGS[change])


def _middle(region: Sequence[Square]) -> Square:
    (left, top), (right, bottom) = region[0], region[-1]
    return (left + right) // 2, (top + bottom) // 2


def _alter(turn: Turn, board: Board, edit: MapEdited) -> None:
    if board == positions.board_here(turn):
        raise Refused("That is how the map already is. /map shows it.")
    turn.emit(edit)
    positions.alter(turn, board)
    maps.show(turn)


def _tell_of_swings(turn: Turn, before: Board, after: Board) -> None:
    """The table hears of a door that opens or shuts in its sight."""
    lit = positions.in_sight(turn)
    for old, new in zip(before.doors, after.doors, strict=True):
        seen = (positions.has_square(after, lit, square) for square in beside(new.wall))
        if old.open != new.open and not new.secret and any(seen):
            turn.emit(DoorSwung(open=new.open))
            return
