"""What is to be shown. Nothing under a player's fog gets past this module."""

import hashlib

import orjson

from innkeep_rules.grid import Door, MapView, Marking, Square, Token, Wall

from .clipping import pieces
from .labels import labelled
from .window import CLOSE_UP, Window, action, around, explored, on_the_action

NEVER_SEEN, SEEN_BEFORE = "#", "-"
UNKNOWN = "?"
"""In place of the terrain of a square that the viewer has never seen."""


class Scene:
    def __init__(self, view: MapView, centre: Square | None = None, *, whole: bool = False) -> None:
        self._board = board = view.board
        self._hiding = () if view.for_gm else view.fog
        self.name, self.art, self.for_gm = board.name, board.picture, view.for_gm
        self.scenery = view.scenery
        self.extent = Window(0, 0, board.width, board.height)
        self.tokens: dict[str, Token] = labelled(
            [token for token in view.tokens if any(map(self._knows, token.space.squares()))]
        )
        known = (m._replace(squares=tuple(filter(self._knows, m.squares))) for m in view.markings)
        self.markings: list[Marking] = [marking for marking in known if marking.squares]
        self.explored = explored(self.extent, self._hiding, NEVER_SEEN)
        tokens = list(self.tokens.values())
        if centre:
            self.action = around(self.extent, centre)
        else:
            self.action = on_the_action(self.explored, tokens, self.markings)
            centre = action(self.explored, tokens, self.markings, CLOSE_UP).middle
        self.window = self.explored if whole else self.action
        self.close_up = around(self.extent, centre, CLOSE_UP)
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
        """Equal only for scenes whose terrain, scenery, walls and doors look the same."""
        ground = self.window, self.terrain_in(self.window), self._board.walls, self._board.doors
        return hashlib.blake2b(orjson.dumps((ground, self.scenery), default=tuple)).digest()

    def walls(self, window: Window) -> list[Wall]:
        return [piece for wall in self._board.walls for piece in pieces(wall, window, self._knows)]

    def doors(self, window: Window) -> list[Door]:
        return [
            door._replace(wall=piece)
            for door in self._board.doors
            for piece in pieces(door.wall, window, self._knows)
        ]

    def _knows(self, square: Square) -> bool:
        if not self._board.holds(square):
            return False
        return not self._hiding or self._hiding[square[1]][square[0]] != NEVER_SEEN
