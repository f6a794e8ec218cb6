"""A Tiled map once it is read: groups flattened, files resolved, and places given in squares."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from innkeep_content.importers.maps.uploads import Upload
from innkeep_rules.grid import Point, Square

Properties = Mapping[str, Any]


class Art(NamedTuple):
    """Where an image is. It is not decoded until something is drawn with it."""

    reference: str
    file: Upload | None
    """None if it did not come with the map."""
    see_through: str | None = None
    """A colour that stands for no colour."""


class Sheet(NamedTuple):
    """How an image is cut into tiles, in pixels. With no size, it is one tile."""

    width: int = 0
    height: int = 0
    columns: int = 1
    corner: tuple[int, int] = (0, 0)
    spacing: int = 0


class Tile(NamedTuple):
    gid: int
    """Its number in the map, flips included."""
    art: Art
    kind: str = ""
    properties: Properties = {}
    collides: bool = False
    """Whether a shape from Tiled's collision editor covers its middle."""
    sheet: Sheet = Sheet()
    place: int = 0
    """Its number on the sheet."""
    offset: Point = (0, 0)
    """In pixels."""
    alignment: str = "unspecified"
    exists: bool = True
    """False for a number past the end of its tileset."""


class MapObject(NamedTuple):
    name: str
    kind: str
    """Its class or, failing that, its tile's."""
    properties: Properties
    """Its own, over its template's and its tile's."""
    outline: tuple[Point, ...]
    """A point, a line, or the corners of a shape. A rectangle's go clockwise from its top left."""
    closed: bool
    visible: bool
    tile: Tile | None

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        xs, ys = zip(*self.outline, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


class Layer(NamedTuple):
    """Of tiles, objects or one image, with all that it takes from the groups around it."""

    name: str = ""
    labels: tuple[str, ...] = ()
    """Its class and name, and then those of each group from the innermost out."""
    properties: Properties = {}
    visible: bool = True
    opacity: float = 1
    offset: Point = (0, 0)
    """How far from their squares its tiles are drawn, or where its image begins."""
    tiles: Mapping[Square, Tile] = {}
    objects: tuple[MapObject, ...] = ()
    image: Art | None = None


class TiledMap(NamedTuple):
    width: int
    height: int
    tile_size: tuple[int, int]
    """In pixels."""
    properties: Properties
    layers: list[Layer]
    """From the bottom up."""
    colour: str | None
    absent: list[str]
    """Tilesets and templates that did not come with it."""
