"""Setting a scene: which map it is on, who stands where, and what the fog hides."""

from typing import Literal

from pydantic import Field

from innkeep_rules.grid import MOST_SIDE, Board, Terrain, name_of
from innkeep_rules.kernel import GM_COMMAND, Event, Intent, Refused, Turn
from innkeep_rules.systems import maps, positions, scenes
from innkeep_rules.systems.creatures import Creature

from .shelf import Chosen, listing_of
from .state import STAGING, SavedMap, system

FogChange = Literal["on", "off", "reveal", "hide"]


class UseMap(Chosen):
    policy = STAGING

    fog: bool = False


class LayBlankMap(Intent):
    policy = STAGING

    columns: int = Field(ge=1, le=MOST_SIDE)
    rows: int = Field(ge=1, le=MOST_SIDE)
    fog: bool = False


class ClearMap(Intent):
    policy = STAGING


class Place(Intent):
    policy = STAGING

    targets: tuple[str, ...]
    square: str


class ChangeFog(Intent):
    policy = GM_COMMAND

    change: FogChange
    squares: str = ""


class MapLaid(Event):
    name: str
    width: int
    height: int


class MapCleared(Event):
    pass


class Placed(Event):
    creature: Creature
    square: str


class FogChanged(Event):
    change: FogChange


@system.handles
def use_map(turn: Turn, intent: UseMap) -> None:
    _lay(turn, turn.get(SavedMap, listing_of(turn, intent).key).board, fog=intent.fog)


@system.handles
def lay_blank_map(turn: Turn, intent: LayBlankMap) -> None:
    _lay(turn, Board(rows=[Terrain.OPEN * intent.columns] * intent.rows), fog=intent.fog)


@system.handles
def clear_map(turn: Turn, _intent: ClearMap) -> None:
    positions.board_here(turn)
    turn.emit(MapCleared())
    positions.lay(turn, None)


@system.handles
def place(turn: Turn, intent: Place) -> None:
    """Each goes on the square or, if there is no room, as near to it as there is."""
    wanted = positions.board_here(turn).square(intent.square)
    if not (creatures := scenes.gm_targets(turn, intent.targets)):
        raise Refused("Say who to place: names with commas between them, or party, or enemies.")
    placed = []
    for creature in creatures:
        if not scenes.is_here(turn, creature.id):
            raise Refused(
                f"{creature.name} is at the table in another channel. Place them from there."
            )
        has_room = positions.is_free(turn, creature.id, wanted)
        if not (square := wanted if has_room else positions.free_square(turn, creature.id, wanted)):
            raise Refused(f"There is no room on this map for {creature.name}. Try another square.")
        positions.put(turn, creature.id, square, "placed")
        placed.append((creature, name_of(positions.place_of(turn, creature.id).corner)))
    for creature, name in placed:
        turn.emit(Placed(creature=creature, square=name))
    maps.show(turn)


@system.handles
def change_fog(turn: Turn, intent: ChangeFog) -> None:
    board, switching = positions.board_here(turn), intent.change in ("on", "off")
    if switching == bool(intent.squares):
        raise Refused("On and off take no squares. Reveal and hide need some, such as B2:F6.")
    if switching:
        positions.set_fog(turn, intent.change == "on")
    elif not turn.get(positions.Fog, turn.scene).on:
        raise Refused("There is no fog here, so players see it all. Turn it on first.")
    else:
        change = positions.reveal if intent.change == "reveal" else positions.conceal
        change(turn, board.region(intent.squares))
    turn.emit(FogChanged(change=intent.change))
    maps.show(turn)


def _lay(turn: Turn, board: Board, *, fog: bool) -> None:
    turn.emit(MapLaid(name=board.name, width=board.width, height=board.height))
    positions.lay(turn, board)
    positions.set_fog(turn, fog)
    maps.show(turn)
