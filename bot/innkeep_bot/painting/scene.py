"""What is to be shown. Nothing under a player's fog gets past this module."""

import hashlib
import re
from collections.abc import Iterator, Sequence

import orjson
import shapely

from innkeep_rules.grid import Door, MapView, Marking, Square, Token, Wall

from .labels import labelled
from .window import CLOSE_UP, Window, all_of, around, on_the_action

NEVER_SEEN, SEEN_BEFORE = "#", "-"
UNKNOWN = "?"
"""In place of the terrain of a square that the viewer has never seen."""


class Scene:
    def __init__(self, view: MapView, centre: Square | None = None, *, whole: bool = False) -> None:
        self._board = board = view.board
        self._hiding = () if view.for_gm else view.fog
        self.name, self.extent, self.for_gm = board.name, all_of(board), view.for_gm
        self.art = board.picture
        self.tokens: dict[str, Token] = labelled(
            [token for token in view.tokens if any(map(self._knows, token.space.squares()))]
        )
        known = (m._replace(squares=tuple(filter(self._knows, m.squares))) for m in view.markings)
        self.markings: list[Marking] = [marking for marking in known if marking.squares]
        self.action = (
            around(board, centre)
            if centre
            else on_the_action(board, [*self.tokens.values()], self.markings)
        )
        self.window = self.extent if whole else self.action
        actors = (token.space.corner for token in self.tokens.values() if token.current)
        self.close_up = around(board, centre or next(actors, self.action.middle), CLOSE_UP)
        self.fog = self.window.cut(view.fog)

    def terrain_in(self, window: Window) -> tuple[str, ...]:
        rows = window.cut(self._board.rows)
        if not self._hiding:
            return rows
        return tuple(
            "".join(UNKNOWN if fog == NEVER_SEEN else kind for kind, fog in zip(*row, strict=True))
            for row in zip(rows, window.cut(self._hiding), strict=True)
        )

    def ground_digest(self) -> bytes:
        """Equal only for scenes whose terrain, walls and doors look the same."""
        ground = self.window, self.terrain_in(self.window), self._board.walls, self._board.doors
        return hashlib.blake2b(orjson.dumps(ground, default=tuple)).digest()

    def walls(self, window: Window) -> list[Wall]:
        return [wall for _, wall in self._known_parts(self._board.walls, window)]

    def doors(self, window: Window) -> list[Door]:
        doors = self._board.doors
        parts = self._known_parts([door.wall for door in doors], window)
        return [doors[place]._replace(wall=wall) for place, wall in parts]

    def _knows(self, square: Square) -> bool:
        if not self._board.holds(square):
            return False
        return not self._hiding or self._hiding[square[1]][square[0]] != NEVER_SEEN

    def _known_parts(self, walls: Sequence[Wall], window: Window) -> Iterator[tuple[int, Wall]]:
        """Each piece that lies in or along a known square, after the place of its wall."""
        left, top, right, bottom = window
        near = [
            place
            for place, (x, y, to_x, to_y) in enumerate(walls)
            if (x >= left or to_x >= left) and (x <= right or to_x <= right)
            and (y >= top or to_y >= top) and (y <= bottom or to_y <= bottom)
        ]  # fmt: skip
        if not near:
            return
        lines = shapely.linestrings([(walls[place][:2], walls[place][2:]) for place in near])
        known = self._known_ground(window)
        shapely.prepare(known)
        crossing = shapely.intersects(known, lines) & ~shapely.covers(known, lines)
        lines[shapely.disjoint(known, lines)] = None
        lines[crossing] = shapely.line_merge(shapely.intersection(lines[crossing], known), True)
        pieces, owners = shapely.get_parts(lines, return_index=True)
        for piece, owner in zip(pieces, owners, strict=True):
            if piece.length:
                (x, y), *_, (to_x, to_y) = piece.coords
                yield near[owner], (round(x, 3), round(y, 3), round(to_x, 3), round(to_y, 3))

    def _known_ground(self, window: Window) -> shapely.Geometry:
        if not self._hiding:
            return shapely.box(*window)
        return shapely.union_all([
            shapely.box(window.left + run.start(), y, window.left + run.end(), y + 1)
            for y, row in zip(window.rows, window.cut(self._hiding), strict=True)
            for run in re.finditer(f"[^{NEVER_SEEN}]+", row)
        ])  # fmt: skip
