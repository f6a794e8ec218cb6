"""What the names, classes and properties in a Tiled map mean in a fight."""

from typing import Literal

from innkeep_rules.grid import Terrain

from .model import Layer, MapObject, Properties, Tile

Meaning = Terrain | Literal["door", "spawn"]

_NAMES: dict[Meaning, tuple[str, ...]] = {
    Terrain.SOLID: ("solid", "wall", "collision", "collides", "blocked"),
    Terrain.ROUGH: ("rough", "difficult", "difficult terrain"),
    Terrain.WATER: ("water",),
    Terrain.LOW: ("low cover", "half cover"),
    Terrain.HIGH: ("high cover", "three quarters cover"),
    Terrain.GAP: ("gap", "chasm"),
    Terrain.OPEN: ("open", "bridge"),
    "door": ("door",),
    "spawn": ("spawn", "spawn point", "start"),
}
_WORDS = {word: meaning for meaning, words in _NAMES.items() for word in words}
_FLAGS = ("collides", "collision", "solid", "blocked", "difficult")
_MARKERS = ("collision", "collides", "blocked", "difficult", "difficult terrain", "tillable")
"""Layers that are painted to say something of squares, with any tile that comes to hand."""
_LONGEST_WORD = 40


def of_layer(layer: Layer) -> Meaning | None:
    return _stated(layer.properties) or _named(*layer.labels)


def of_tile(tile: Tile) -> Meaning | None:
    shaped = Terrain.SOLID if tile.collides else None
    return _stated(tile.properties) or _named(tile.kind) or shaped


def of_object(item: MapObject) -> Meaning | None:
    shaped = Terrain.SOLID if item.tile and item.tile.collides else None
    return _stated(item.properties) or _named(item.kind, item.name) or shaped


def is_marker(layer: Layer) -> bool:
    return any(_word(label) in _MARKERS for label in layer.labels)


def is_set(properties: Properties, flag: str) -> bool:
    """Tiled's first kind of property was text, and that is still its default."""
    return properties.get(flag) in (True, "true", "True")


def _stated(properties: Properties) -> Meaning | None:
    flags = [flag for flag in _FLAGS if is_set(properties, flag)]
    terrain, water = properties.get("terrain"), "water" if properties.get("waterTag") else ""
    return _named(terrain if isinstance(terrain, str) else "", *flags, water)


def _named(*labels: str) -> Meaning | None:
    return next((_WORDS[word] for word in map(_word, labels) if word in _WORDS), None)


def _word(label: str) -> str:
    """`Walls_2` is `wall`."""
    spaced = label[:_LONGEST_WORD].casefold().replace("_", " ").replace("-", " ")
    word = " ".join(spaced.split()).rstrip("0123456789 ")
    return word if word in _WORDS else word.removesuffix("s")
