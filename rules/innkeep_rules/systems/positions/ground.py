"""The scene's map, and where a creature is on it."""

from innkeep_rules.grid import Board, Space, Square, Walls, read_square
from innkeep_rules.kernel import Refused, Turn, fold, steady
from innkeep_rules.systems import scenes, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Seat

from .state import HAZARDS, OBSTACLES, Battlefield, Obstacle, Spot


def board(turn: Turn) -> Board | None:
    return turn.get(Battlefield, turn.scene).board


def board_here(turn: Turn) -> Board:
    if laid := board(turn):
        return laid
    raise Refused("There is no map here. A GM lays one with /atlas blank or /atlas use.")


def walls(turn: Turn, scene: str = "") -> Walls:
    scene = scene or turn.scene
    laid, kept = turn.get(Battlefield, scene).board or board_here(turn), turn.slices(scene).kept
    if Walls not in kept or kept[Walls].board is not laid:
        kept[Walls] = Walls(laid)
    found: Walls = kept[Walls]
    return found


def size_of(turn: Turn, creature: str) -> int:
    """p14: the side of its space, in squares."""
    return max(1, stats.profile(turn, creature).value("size") - 1)


@steady
def full_space(turn: Turn, creature: str) -> Space | None:
    """Before any squeezing."""
    at = turn.get(Spot, creature).at
    return None if at is None else Space(*at, size_of(turn, creature))


def space_of(turn: Turn, creature: str) -> Space | None:
    if turn.get(Spot, creature).at is None:
        return None
    space = full_space(turn, creature)
    if space is None or space.size == 1:
        return space
    scene = turn.get(Seat, creature).scene
    return walls(turn, scene).squeezed(space) if turn.get(Battlefield, scene).board else space


def place_of(turn: Turn, creature: str) -> Space:
    """Of one that must be on the map."""
    if space := space_of(turn, creature):
        return space
    raise Refused(off_the_map(turn, creature))


def off_the_map(turn: Turn, creature: str) -> str:
    name = turn.get(Creature, creature).name
    return f"{name} is not on the map. A GM puts them there with /atlas place."


def is_on_the_map(turn: Turn, creature: str) -> bool:
    """On this scene's, that is."""
    return turn.get(Spot, creature).at is not None and turn.get(Seat, creature).scene == turn.scene


def is_a_name(turn: Turn, typed: str) -> bool:
    """Whether a creature here is called just this, which then means no square or direction."""
    return fold(typed) in (fold(each.name) for each in scenes.in_view(turn))


def typed_square(turn: Turn, typed: str) -> Square | None:
    """`@R2` is a square even where R2 is a creature."""
    bare = typed.strip().removeprefix("@")
    if read_square(bare) is None or (bare == typed.strip() and is_a_name(turn, typed)):
        return None
    return board_here(turn).square(bare)


def square_named(turn: Turn, typed: str) -> Square:
    """A square, or the middle one of a creature's space."""
    return typed_square(turn, typed) or place_of(turn, scenes.find(turn, typed).id).middle


def hazards(turn: Turn, creature: str) -> set[Square]:
    return {each for found in turn.registry[HAZARDS].values() for each in found(turn, creature)}


def obstacles(turn: Turn, creature: str) -> list[Obstacle]:
    return [each for found in turn.registry[OBSTACLES].values() for each in found(turn, creature)]
