"""The outline of a Tiled object, in pixels."""

import math

from innkeep_rules.grid import Point

from . import schema

ELLIPSE_SIDES = 24


def is_closed(item: schema.Object) -> bool:
    if item.polygon or item.polyline:
        return len(item.polygon) > 2
    return bool(item.width and item.height)


def outline_of(item: schema.Object, alignment: str = "topleft") -> list[Point]:
    """`alignment` is the spot of a rectangle that its `x` and `y` give, and that it turns about."""
    cos, sin = math.cos(math.radians(item.rotation)), math.sin(math.radians(item.rotation))
    return [
        (item.x + x * cos - y * sin, item.y + x * sin + y * cos)
        for x, y in _unturned(item, alignment)
    ]


def _unturned(item: schema.Object, alignment: str) -> list[Point]:
    width, height = item.width, item.height
    if points := item.polygon or item.polyline:
        return [(point.x, point.y) for point in points]
    if not (width and height):
        return [(0, 0), (width, height)] if width or height else [(0, 0)]
    if item.ellipse:
        angles = (math.tau * step / ELLIPSE_SIDES for step in range(ELLIPSE_SIDES))
        return [(width * (1 + math.cos(a)) / 2, height * (1 + math.sin(a)) / 2) for a in angles]
    alignment = "bottomleft" if alignment == "unspecified" else alignment
    left = -width * (0 if "left" in alignment else 1 if "right" in alignment else 0.5)
    top = -height * (0 if "top" in alignment else 1 if "bottom" in alignment else 0.5)
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
