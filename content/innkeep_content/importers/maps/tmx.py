"""Tiled's XML (maps, tilesets and templates) in the shape of its JSON, so one reader does both."""

from typing import Any
from xml.etree.ElementTree import Element

Json = dict[str, Any]

_LAYERS = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_TYPED = {"bool": lambda text: text == "true", "int": int, "float": float}


def as_json(root: Element) -> Json | None:
    match root.tag:
        case "map":
            tilesets = [_tileset(each) for each in root.findall("tileset")]
            return _common(root) | {"tilesets": tilesets, "layers": _layers(root)}
        case "tileset":
            return _tileset(root)
        case "template":
            parts = {"object": _object, "tileset": _tileset}
            return {each.tag: parts[each.tag](each) for each in root if each.tag in parts}
    return None


def _common(element: Element) -> Json:
    found: Json = dict(element.attrib)
    found["properties"] = [_property(each) for each in element.findall("properties/property")]
    if (image := element.find("image")) is not None:
        found |= {"image": image.get("source"), "transparentcolor": image.get("trans")}
    return found


def _property(element: Element) -> Json:
    text = element.get("value", element.text or "")
    return {"name": element.get("name"), "value": _TYPED.get(element.get("type", ""), str)(text)}


def _tileset(element: Element) -> Json:
    found = _common(element) | {"tiles": [_tile(each) for each in element.findall("tile")]}
    if (offset := element.find("tileoffset")) is not None:
        found["tileoffset"] = offset.attrib
    return found


def _tile(element: Element) -> Json:
    return _common(element) | {"objectgroup": next(iter(_layers(element)), None)}


def _layers(parent: Element) -> list[Json]:
    return [_layer(each) for each in parent if each.tag in _LAYERS]


def _layer(element: Element) -> Json:
    found = _common(element) | {
        "type": _LAYERS[element.tag],
        "layers": _layers(element),
        "objects": [_object(each) for each in element.findall("object")],
    }
    if (data := element.find("data")) is not None:
        encoding = data.get("encoding")
        chunks = [{**each.attrib, "data": _cells(each, encoding)} for each in data.findall("chunk")]
        found |= data.attrib
        found |= {"chunks": chunks} if chunks else {"data": _cells(data, encoding)}
    return found


def _cells(element: Element, encoding: str | None) -> str | list[int]:
    if not encoding:
        return [int(tile.get("gid", 0)) for tile in element.findall("tile")]
    text = (element.text or "").strip()
    return [int(gid) for gid in text.split(",") if gid] if encoding == "csv" else text


def _object(element: Element) -> Json:
    found = _common(element)
    for shape in element:
        if shape.tag in ("polygon", "polyline"):
            pairs = (pair.split(",") for pair in shape.get("points", "").split())
            found[shape.tag] = [{"x": x, "y": y} for x, y in pairs]
        elif shape.tag == "ellipse":
            found["ellipse"] = True
    return found
