"""Tiled's JSON format, as far as it is read. Lengths are in pixels."""

from typing import Annotated, Any, TypeVar

from pydantic import AliasChoices, BeforeValidator, Field

from innkeep_content.importers.maps.documents import Number, Part, Vertex

MOST_PROPERTIES = 200
"""Limit on map files: properties on one thing in a Tiled map."""

T = TypeVar("T")
Many = Annotated[list[T], Field(fail_fast=True)]
Count = Annotated[int, Field(ge=0, le=10**8)]
Side = Annotated[int, Field(gt=0, le=10**5)]
Gid = Annotated[int, Field(ge=0, lt=2**32)]
Path = Annotated[str, Field(max_length=1000)]
Colour = Annotated[str, Field(pattern=r"^#?([0-9a-fA-F]{6}|[0-9a-fA-F]{8})$")]
Class = Annotated[str, Field(validation_alias=AliasChoices("class", "type"))]
"""Tiled 1.9 alone calls it `class`."""


def _by_name(properties: Any) -> Any:
    """Before Tiled 1.2 they were an object already."""
    if not isinstance(properties, list):
        return properties
    if not all(isinstance(each, dict) and isinstance(each.get("name"), str) for each in properties):
        raise ValueError("Each property needs a name")
    return {each["name"]: each.get("value") for each in properties}


def _listed(tiles: Any) -> Any:
    """Before Tiled 1.2 they were an object, by id."""
    if not isinstance(tiles, dict):
        return tiles
    return [{"id": key, **tile} if isinstance(tile, dict) else tile for key, tile in tiles.items()]


Properties = Annotated[dict[str, Any], Field(max_length=MOST_PROPERTIES), BeforeValidator(_by_name)]


class Object(Part):
    name: str = ""
    kind: Class = ""
    properties: Properties = {}
    x: Number = 0
    y: Number = 0
    width: Number = 0
    height: Number = 0
    rotation: Number = 0
    visible: bool = True
    gid: Gid = 0
    ellipse: bool = False
    polygon: Many[Vertex] = []
    polyline: Many[Vertex] = []
    template: Path = ""


class Chunk(Part):
    x: Annotated[int, Field(ge=-(10**8), le=10**8)] = 0
    y: Annotated[int, Field(ge=-(10**8), le=10**8)] = 0
    width: Count = 0
    height: Count = 0
    data: Many[Gid] | str = []


class Layer(Chunk):
    type: str = ""
    name: str = ""
    kind: str = Field(default="", alias="class")
    properties: Properties = {}
    visible: bool = True
    opacity: float = Field(default=1, ge=0, le=1)
    offsetx: Number = 0
    offsety: Number = 0
    compression: str = ""
    chunks: Many[Chunk] = []
    objects: Many[Object] = []
    draworder: str = "topdown"
    layers: Many["Layer"] = []
    image: Path = ""
    transparentcolor: Colour | None = None


class Tile(Part):
    id: Count
    kind: Class = ""
    properties: Properties = {}
    objectgroup: Layer | None = None
    image: Path = ""
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    """With `x`, `y` and `width`, the part of its own image that it shows."""


class Tileset(Part):
    firstgid: Gid = 1
    source: Path = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    tilecount: Count = 0
    columns: Count = 0
    margin: Count = 0
    spacing: Count = 0
    tileoffset: Vertex = Vertex(x=0, y=0)
    objectalignment: str = "unspecified"
    image: Path = ""
    transparentcolor: Colour | None = None
    tiles: Annotated[Many[Tile], BeforeValidator(_listed)] = []
    tileproperties: dict[int, Properties] = {}
    """Where tiles' properties were before Tiled 1.2."""


class Template(Part):
    object: Object
    tileset: Tileset | None = None


class Map(Part):
    width: Count = 0
    height: Count = 0
    tilewidth: Side
    tileheight: Side
    infinite: bool = False
    backgroundcolor: Colour | None = None
    properties: Properties = {}
    tilesets: Many[Tileset] = []
    layers: Many[Layer]
