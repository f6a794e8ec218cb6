"""What a Tiled map's layers, objects and properties mean in an area."""

import math
from collections.abc import Iterator, Mapping
from string import ascii_lowercase
from typing import Any

from innkeep_content.importers.maps import Upload
from innkeep_content.importers.maps.tiled import MapObject, Tile, TiledMap, read_tiled
from innkeep_content.importers.maps.tiled.conventions import is_set
from innkeep_content.importers.maps.uploads import listed, quoted
from innkeep_content.importers.sources import Source, key_of
from innkeep_rules.grid import Square
from innkeep_rules.kernel import Refused
from innkeep_rules.systems import inventory
from innkeep_rules.systems.areas import LONGEST_SIDE, MOST_WATERS, Ground
from innkeep_rules.systems.seasons import SEASONS
from innkeep_rules.vocabulary import title

_LAYERS = ("ground", "decor", "collision", "tillable")
_MOST_REREAD = 64 * 2**20
_PROPERTIES = {
    "name": "name", "description": "description", "start": "start", "climate": "climate",
    "timeScale": "time_scale",
}  # fmt: skip

Layers = Mapping[str, Mapping[Square, Tile]]


def read_area(document: dict[str, Any], source: Source) -> tuple[str, dict[str, Any]]:
    """Its id, and its table as an area's own file would have it."""
    tiled = read_tiled(document, _upload(source))
    if faults := list(_faults(tiled, document)):
        raise Refused("\n".join(faults))
    layers: dict[str, dict[Square, Tile]] = {name: {} for name in _LAYERS}
    for layer in tiled.layers:
        layers.get(layer.name.casefold(), {}).update(layer.tiles)
    habitats = dict.fromkeys(filter(None, (_habitat(layers, at) for at in layers["ground"])))
    if len(habitats) > MOST_WATERS:
        raise Refused(f"a map can have {MOST_WATERS} different waterTags at most; merge some")
    letters, own = dict(zip(habitats, ascii_lowercase, strict=False)), tiled.properties
    (spawn,) = _default_spawns(tiled)
    return key_of(own["areaId"]), {
        **{field: own[name] for name, field in _PROPERTIES.items() if name in own},
        "outdoor": is_set(own, "outdoor"),
        "palettes": {each: own[f"{each}Palette"] for each in SEASONS if f"{each}Palette" in own},
        "rows": [
            "".join(_sign(layers, (x, y), letters) for x in range(tiled.width))
            for y in range(tiled.height)
        ],
        "waters": {letter: habitat for habitat, letter in letters.items()},
        "spawn": _site(spawn)["at"],
        "warps": [_warp(each) for each in _objects(tiled, "warp")],
        "points": [_point(each) for each in _objects(tiled, "landmark", "poi")],
    }


def _upload(source: Source) -> Upload:
    """Each map reads its tilesets afresh, so in a pack of many files they must be small."""
    upload = Upload.among(source.files, source.path)

    def find(wanted: str) -> Upload | None:
        if (file := upload.find(wanted)) and len(file.data) * len(source.files) > _MOST_REREAD:
            raise Refused(f"{quoted(wanted)} is too large for a pack of so many files; split it up")
        return file

    return upload._replace(find=find)


def _faults(tiled: TiledMap, document: dict[str, Any]) -> Iterator[str]:
    if not (isinstance(area_id := tiled.properties.get("areaId"), str) and area_id):
        yield "a map in a pack needs the property areaId; a battle map goes to /atlas upload"
    if max(tiled.width, tiled.height) > LONGEST_SIDE:
        yield f"an area can be {LONGEST_SIDE} tiles a side at most; split it"
    if tiled.absent:
        yield f"it came without {listed(tiled.absent)}; zip that with the map, or embed it"
    if not any(layer.name.casefold() == "ground" for layer in tiled.layers):
        yield "it needs a tile layer named ground"
    if (spawns := len(_default_spawns(tiled))) != 1:
        yield f"it needs one spawn object named default, and has {spawns}"
    for layer in document["layers"] if not document.get("infinite") else ():
        size = str(layer.get("width")), str(layer.get("height"))  # XML has them as text.
        if layer.get("data") and size != (str(tiled.width), str(tiled.height)):
            yield (
                f"the layer {quoted(str(layer.get('name')))} is not the size of the map; resize it"
            )
    if strays := [t.gid for each in tiled.layers for t in each.tiles.values() if not t.exists]:
        yield f"it uses tile {strays[0]}, which is in no tileset; paint over it"
    for warp in _objects(tiled, "warp"):
        if not isinstance(warp.properties.get("targetAreaId"), str):
            yield f"the warp {quoted(warp.name)} needs the property targetAreaId"
        if ("targetX" in warp.properties) != ("targetY" in warp.properties):
            yield f"the warp {quoted(warp.name)} needs both targetX and targetY, or neither"


def _habitat(layers: Layers, square: Square) -> str:
    tiles = (layers[name].get(square) for name in ("decor", "ground"))
    tags = (tile.properties.get("waterTag") for tile in tiles if tile)
    return next((key_of(str(tag)) for tag in tags if tag), "")


def _sign(layers: Layers, square: Square, letters: Mapping[str, str]) -> str:
    """Dry decor that lies over water, and that nothing blocks, is a bridge."""
    blocked, decor = square in layers["collision"], layers["decor"].get(square)
    if square not in layers["ground"]:
        return Ground.BLOCKED
    if habitat := _habitat(layers, square):
        spans = decor and not (blocked or decor.properties.get("waterTag"))
        return Ground.BRIDGE if spans else letters[habitat]
    if blocked:
        return Ground.BLOCKED
    return Ground.SOIL if square in layers["tillable"] else Ground.DECOR if decor else Ground.OPEN


def _objects(tiled: TiledMap, *kinds: str) -> list[MapObject]:
    return [
        each for layer in tiled.layers for each in layer.objects if each.kind.casefold() in kinds
    ]


def _default_spawns(tiled: TiledMap) -> list[MapObject]:
    return [each for each in _objects(tiled, "spawn") if each.name == "default"]


def _site(item: MapObject) -> dict[str, Any]:
    left, top, right, bottom = item.bounds
    x, y = math.floor(left), math.floor(top)
    return {
        "label": item.properties.get("label") or title(key_of(item.name or item.kind)),
        "at": (x, y),
        "size": (max(1, math.ceil(right) - x), max(1, math.ceil(bottom) - y)),
    }


def _point(item: MapObject) -> dict[str, Any]:
    kind = key_of(str(item.properties.get("kind") or item.name or item.kind))
    return _site(item) | {"kind": kind, "landmark": item.kind.casefold() == "landmark"}


def _warp(item: MapObject) -> dict[str, Any]:
    own = item.properties
    warp = _site(item) | {"to": own["targetAreaId"], "locked": is_set(own, "locked")}
    if own.get("kind"):
        warp["kind"] = own["kind"]
    if "targetX" in own:
        warp["square"] = own["targetX"], own["targetY"]
    if "repairGold" in own or "repairItems" in own:
        items = dict(inventory.listed(str(own.get("repairItems", ""))))
        warp["repairs"] = {"gold": own.get("repairGold", 0), "items": items}
    return warp
