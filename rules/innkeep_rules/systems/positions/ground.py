"""The scene's map, and who is where on it."""

from innkeep_rules.grid import Board, Space, Square, Walls, read_square
from innkeep_rules.kernel import Refused, Turn, derived, fold
from innkeep_rules.systems import scenes, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Scene, Seat

from .state import OBSTACLES, Battlefield, Obstacle, Spot


def board(turn: Turn) -> Board | None:
    return turn.get(Battlefield, turn.scene).board


def board_here(turn: Turn) -> Board:
    if laid := board(turn):
        return laid
    raise Refused("There is no map here. A GM lays one with /atlas.")


def walls(turn: Turn, scene: str = "") -> Walls:
    scene = scene or turn.scene
    laid, kept = turn.get(Battlefield, scene).board or board_here(turn), turn.draft[scene].kept
    if Walls not in kept or kept[Walls].board is not laid:
        kept[Walls] = Walls(laid)
    found: Walls = kept[Walls]
    return found


def size_of(turn: Turn, creature: str) -> int:
    """p14: the side of its space, in squares."""
    return max(1, stats.profile(turn, creature).value("size") - 1)


@derived
def space_of(turn: Turn, creature: str) -> Space | None:
    at = turn.get(Spot, creature).at
    return None if at is None else Space(*at, size_of(turn, creature))


def place_of(turn: Turn, creature: str) -> Space:
    """Of one that must be on the map."""
    if space := space_of(turn, creature):
        return space
    name = turn.get(Creature, creature).name
    raise Refused(f"{name} is not on the map. A GM puts them there with /atlas place.")


def spaces(turn: Turn, scene: str = "") -> dict[str, Space]:
    """Those of the living."""
    return {
        creature: space
        for creature in turn.get(Scene, scene or turn.scene).seated
        if (space := space_of(turn, creature)) and "dead" not in stats.profile(turn, creature).tags
    }


def is_on_the_map(turn: Turn, creature: str) -> bool:
    """On this scene's, that is."""
    return turn.get(Spot, creature).at is not None and turn.get(Seat, creature).scene == turn.scene


def typed_square(turn: Turn, typed: str) -> Square | None:
    """The square that this names, unless a creature here is called so."""
    if read_square(typed) is None or fold(typed) in (fold(c.name) for c in scenes.in_view(turn)):
        return None
    return board_here(turn).square(typed)


def square_named(turn: Turn, typed: str) -> Square:
    """A square, or the middle one of a creature's space."""
    if square := typed_square(turn, typed):
        return square
    space = place_of(turn, scenes.find(turn, typed).id)
    return space.x + space.size // 2, space.y + space.size // 2


def obstacles(turn: Turn, creature: str) -> list[Obstacle]:
    return [each for found in turn.registry[OBSTACLES].values() for each in found(turn, creature)]
