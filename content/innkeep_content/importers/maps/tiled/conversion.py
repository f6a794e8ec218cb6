"""From a Tiled map to a board: its terrain, walls, doors and start."""

import math
from collections.abc import Iterable
from itertools import compress, product

from shapely import Polygon, contains_xy

from innkeep_content.importers.maps.boards import DIGITS, Imported, segments, walled
from innkeep_content.importers.maps.uploads import listed
from innkeep_rules.grid import MOST_DOORS, Board, Door, Square, Terrain, Wall
from innkeep_rules.kernel import Refused

from . import conventions
from .art import draw
from .conventions import Meaning, is_set
from .model import Layer, MapObject, Properties, TiledMap

MOST_COVERED = 1_000_000
"""Limit on map files: squares under all of a Tiled map's shapes."""
MIDDLE = 0.5 + 1e-6
"""A little off, so that an edge through the middles of squares takes those on one side."""


def to_board(tiled: TiledMap) -> Imported:
    plan = _Plan(tiled.width, tiled.height)
    for layer in tiled.layers:
        plan.add(layer)
    doors = [plan.door(doorway) for doorway in plan.doorways]
    board = Board(rows=["".join(row) for row in plan.rows])
    board, remarks = walled(board.but(start=plan.start(board)), plan.walls, doors)
    if tiled.absent:
        remarks.append(
            f"It came without {listed(tiled.absent)}, so any walls marked there are missing. "
            "Zip the map with its tilesets and templates to bring them."
        )
    if plan.unused:
        remarks.append(f"Objects that mean nothing in a fight are left out: {listed(plan.unused)}.")
    picture, undrawn = draw(tiled)
    return Imported(board, picture, remarks + undrawn)


class _Plan:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows = [[Terrain.OPEN] * width for _ in range(height)]
        self.walls: list[Wall] = []
        self.doorways: list[MapObject] = []
        self.spawns: list[MapObject] = []
        self.unused: list[str] = []
        self._covered = 0

    def add(self, layer: Layer) -> None:
        """What a tile or an object says of itself comes first, unless its layer is a marker."""
        general, marker = conventions.of_layer(layer), conventions.is_marker(layer)
        meanings: dict[int, Meaning | None] = {}
        for square, tile in layer.tiles.items():
            if tile.gid not in meanings:
                meanings[tile.gid] = general if marker else conventions.of_tile(tile) or general
            if isinstance(meaning := meanings[tile.gid], Terrain):
                self._paint([square], meaning)
            elif meaning:
                self._add_object(_filling(square, {**layer.properties, **tile.properties}), meaning)
        for item in layer.objects:
            self._add_object(item, conventions.of_object(item) or general)

    def door(self, item: MapObject) -> Door:
        """A line is the door itself. A shape is a doorway, with the door along its length."""
        flags = {flag: is_set(item.properties, flag) for flag in ("open", "locked", "secret")}
        if not item.closed:
            return Door((*item.outline[0], *item.outline[-1]), **flags)
        left, top, right, bottom = (round(edge, DIGITS) for edge in item.bounds)
        x, y = math.floor((left + right) / 2), math.floor((top + bottom) / 2)
        for column, row in self._under(item):
            self.rows[row][column] = Terrain.OPEN
        longer = round((right - left) - (bottom - top), DIGITS)
        if longer > 0 or (not longer and not (self._solid(x, y - 1) and self._solid(x, y + 1))):
            line = _grid_line(top, bottom)
            return Door((left, line, right, line), **flags)
        line = _grid_line(left, right)
        return Door((line, top, line, bottom), **flags)

    def start(self, board: Board) -> Square | None:
        for spawn in sorted(self.spawns, key=lambda each: each.name != "default"):
            left, top, right, bottom = spawn.bounds
            square = math.floor((left + right) / 2), math.floor((top + bottom) / 2)
            if board.holds(square):
                return square
        return None

    def _add_object(self, item: MapObject, meaning: Meaning | None) -> None:
        if meaning == "spawn":
            self.spawns.append(item)
        elif meaning == "door" and len(item.outline) > 1:
            self.doorways.append(item)
        elif isinstance(meaning, Terrain) and (squares := self._under(item)):
            self._paint(squares, meaning)
        elif meaning is Terrain.SOLID and len(item.outline) > 1:
            self.walls += segments(
                (*item.outline, item.outline[0]) if item.closed else item.outline
            )
        elif not item.tile:
            self.unused.append(item.name or item.kind or "unnamed")
        if max(len(self.doorways), len(self.spawns)) > MOST_DOORS:
            raise Refused(
                f"A map can have {MOST_DOORS:,} doors, and as many spawn points. Remove some."
            )

    def _paint(self, squares: Iterable[Square], terrain: Terrain) -> None:
        for x, y in squares:
            if self.rows[y][x] is not Terrain.SOLID:
                self.rows[y][x] = terrain

    def _solid(self, x: int, y: int) -> bool:
        return (
            not (0 <= x < self.width and 0 <= y < self.height) or self.rows[y][x] is Terrain.SOLID
        )

    def _under(self, item: MapObject) -> list[Square]:
        """The squares whose middles a shape covers."""
        left, top, right, bottom = item.bounds
        columns = range(max(0, math.floor(left)), min(self.width, math.ceil(right)))
        rows = range(max(0, math.floor(top)), min(self.height, math.ceil(bottom)))
        if not (item.closed and columns and rows):
            return []
        self._covered += len(columns) * len(rows)
        if self._covered > MOST_COVERED:
            raise Refused(
                f"That map's shapes cover over {MOST_COVERED:,} squares between them. Remove some."
            )
        near = list(product(columns, rows))
        xs, ys = [x + MIDDLE for x, _ in near], [y + MIDDLE for _, y in near]
        return list(compress(near, contains_xy(Polygon(item.outline), xs, ys)))


def _filling(square: Square, properties: Properties) -> MapObject:
    x, y = square
    outline = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
    return MapObject("", "", properties, outline, closed=True, visible=True, tile=None)


def _grid_line(low: float, high: float) -> int:
    """The one nearest to halfway. Of two, the first."""
    return math.ceil((low + high) / 2 - 0.5)
