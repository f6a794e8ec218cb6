"""From a Tiled document to a `TiledMap`. It gives no layer or property a meaning."""

from collections.abc import Iterator, Mapping
from typing import Any

from innkeep_content.importers.maps.boards import check_size
from innkeep_content.importers.maps.documents import checked
from innkeep_content.importers.maps.uploads import Upload, quoted
from innkeep_rules.grid import Point, Square
from innkeep_rules.kernel import Refused

from . import schema
from .cells import cells_of, chunks_of
from .model import Layer, MapObject, TiledMap
from .shapes import is_closed, outline_of
from .tilesets import Tilesets

MOST_LAYERS = 500
"""Limit on map files: layers in a Tiled map."""
MOST_CELLS = 1_000_000
"""Limit on map files: cells in all of a Tiled map's layers."""
MOST_OBJECTS = 10_000
"""Limit on map files: objects in a Tiled map."""
MOST_CORNERS = 250_000
"""Limit on map files: corners of all of a Tiled map's shapes."""

_UNSQUARE = {"hexagonal": "a hexagonal", "isometric": "an isometric", "staggered": "a staggered"}


def read_tiled(document: Mapping[str, Any], upload: Upload) -> TiledMap:
    _refuse_other_grids(str(document.get("orientation", "orthogonal")), upload)
    source = checked(schema.Map, document, upload)
    if not source.infinite:
        check_size(source.width, source.height)
    flat = list(_flattened(source.layers, Layer(), source))
    _check_most("layers", len(flat), MOST_LAYERS)
    chunks = [chunk for raw, _ in flat for chunk in chunks_of(raw)]
    _check_most("tiles in its layers", sum(c.width * c.height for c in chunks), MOST_CELLS)
    _check_most("objects", sum(len(raw.objects) for raw, _ in flat), MOST_OBJECTS)

    tilesets = Tilesets(source.tilesets, upload)
    for raw, _ in flat:
        raw.objects = [tilesets.completed(item) for item in raw.objects]
    corners = sum(len(item.polygon or item.polyline) for raw, _ in flat for item in raw.objects)
    _check_most("corners in its shapes", corners, MOST_CORNERS)

    origin, size = _extent(flat, source)
    layers = [_filled(raw, layer, origin, size, source, tilesets) for raw, layer in flat]
    tile_size = source.tilewidth, source.tileheight
    return TiledMap(
        *size, tile_size, source.properties, layers, source.backgroundcolor, tilesets.absent
    )


def _refuse_other_grids(orientation: str, upload: Upload) -> None:
    if orientation != "orthogonal":
        kind = _UNSQUARE.get(orientation) or f"a {quoted(orientation)}"
        raise Refused(
            f"{quoted(upload.path)} is {kind} map, and Innkeep plays on squares. "
            "Use a map whose orientation is Orthogonal."
        )


def _check_most(what: str, number: int, most: int) -> None:
    if number > most:
        raise Refused(f"That map has {number:,} {what}. The most is {most:,}. Split the map.")


def _flattened(
    layers: list[schema.Layer], group: Layer, source: schema.Map
) -> Iterator[tuple[schema.Layer, Layer]]:
    """Each layer, and an empty one with what it inherits."""
    for raw in layers:
        x, y = group.offset
        layer = Layer(
            raw.name,
            (raw.kind, raw.name, *group.labels),
            {**group.properties, **raw.properties} if raw.properties else group.properties,
            group.visible and raw.visible,
            group.opacity * raw.opacity,
            (x + raw.offsetx / source.tilewidth, y + raw.offsety / source.tileheight),
        )
        if raw.type == "group":
            yield from _flattened(raw.layers, layer, source)
        else:
            yield raw, layer


def _extent(flat: list[tuple[schema.Layer, Layer]], source: schema.Map) -> tuple[Point, Square]:
    """Its corner and size. An infinite map is cut to its tiles, on its lowest layer's grid."""
    if not source.infinite:
        return (0, 0), (source.width, source.height)
    grid = next((layer.offset for raw, layer in flat if chunks_of(raw)), (0, 0))
    xs, ys = set(), set()
    for raw, layer in flat:
        across, down = round(layer.offset[0] - grid[0]), round(layer.offset[1] - grid[1])
        for (x, y), _ in cells_of(raw):
            xs.add(x + across)
            ys.add(y + down)
    if not xs:
        raise Refused("That infinite map has no tiles, so it has no size. Paint some first.")
    size = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    check_size(*size)
    return (grid[0] + min(xs), grid[1] + min(ys)), size


def _filled(
    raw: schema.Layer,
    layer: Layer,
    origin: Point,
    size: Square,
    source: schema.Map,
    tilesets: Tilesets,
) -> Layer:
    left, top = layer.offset[0] - origin[0], layer.offset[1] - origin[1]
    if raw.image:
        return layer._replace(
            offset=(left, top), image=tilesets.art(raw.image, raw.transparentcolor)
        )
    across, down = round(left), round(top)
    tiles = {
        (x + across, y + down): tilesets.tile(gid)
        for (x, y), gid in cells_of(raw)
        if 0 <= x + across < size[0] and 0 <= y + down < size[1]
    }
    items = sorted(raw.objects, key=lambda item: item.y if raw.draworder == "topdown" else 0)
    objects = tuple(_placed(item, (left, top), source, tilesets) for item in items)
    return layer._replace(offset=(left - across, top - down), tiles=tiles, objects=objects)


def _placed(item: schema.Object, at: Point, source: schema.Map, tilesets: Tilesets) -> MapObject:
    tile = tilesets.tile(item.gid) if item.gid else None
    if tile and not is_closed(item):  # Old files leave a tile's size unsaid.
        width, height = tile.sheet.width or source.tilewidth, tile.sheet.height or source.tileheight
        item = item.model_copy(update={"width": width, "height": height})
    outline = tuple(
        (at[0] + x / source.tilewidth, at[1] + y / source.tileheight)
        for x, y in outline_of(item, tile.alignment if tile else "topleft")
    )
    kind = item.kind or (tile.kind if tile else "")
    properties = {**tile.properties, **item.properties} if tile else item.properties
    return MapObject(item.name, kind, properties, outline, is_closed(item), item.visible, tile)
