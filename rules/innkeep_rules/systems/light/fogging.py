"""In the dark, the fog of war lifts only where there is light or Darkvision to see by."""

from innkeep_rules.grid import FEET, Board, Space
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import positions

from .seeing import night_sight
from .sources import sources
from .state import Lighting, system


@system.plugs(positions.LIT, "light")
def squares_to_see_by(turn: Turn) -> dict[str, int]:
    """Those next to a creature are known by touch, so that it can still feel its way."""
    if turn.get(Lighting, turn.scene).ambience != "dark":
        return {}
    board, walls, lit = positions.board_here(turn), positions.walls(turn), 0
    for source in sources(turn):
        if source.space:
            lit |= walls.seen_from(source.space) & _around(board, source.space, source.radius)
    placed = positions.layout(turn)
    return {
        each: lit | _around(board, placed.spaces[each], max(FEET, night_sight(turn, each)))
        for each in placed.party
    }


def _around(board: Board, space: Space, feet: int) -> int:
    reach = feet // FEET
    left, right = max(0, space.x - reach), min(board.width, space.x + space.size + reach)
    rows = range(max(0, space.y - reach), min(board.height, space.y + space.size + reach))
    return sum(((1 << right) - (1 << left)) << row * board.width for row in rows)
