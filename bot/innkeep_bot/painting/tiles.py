"""One square of each terrain. Each has a pattern as well as a colour."""

from collections.abc import Callable

from PIL import Image, ImageDraw

from innkeep_rules.grid import Terrain

from . import colours as c
from .keeping import SPRITES
from .scene import UNKNOWN

SIDE = 240
"""Tiles are drawn at this size, and scaled down."""
OVER_ART = 150
"""How opaque the fill of a tile is on a painted map."""

Pen = ImageDraw.ImageDraw


def tile(kind: str, cell: int, *, over_art: bool) -> Image.Image:
    return SPRITES.made((kind, cell, over_art), lambda: _drawn(kind, cell, over_art))


def _drawn(kind: str, cell: int, over_art: bool) -> Image.Image:
    if kind == UNKNOWN:
        return Image.new("RGBA", (cell, cell), c.FOG)
    fill, pattern = _TILES[kind]
    opacity = 255 if not over_art else 0 if fill == c.FLOOR else OVER_ART
    large = Image.new("RGBA", (SIDE, SIDE), (*fill, opacity))
    pattern(ImageDraw.Draw(large))
    # Hard edges keep the file small, and a phone smooths them as it scales the picture down.
    image = large.resize((cell, cell), Image.Resampling.NEAREST)
    if kind != Terrain.SOLID:
        lines, width = Image.new("RGBA", image.size), 1 if cell < 40 else 2
        ink = (*c.GRID.colour, round(255 * c.GRID.strength * (1 + over_art)))
        ImageDraw.Draw(lines).rectangle((0, 0, cell + width, cell + width), None, ink, width)
        image.alpha_composite(lines)
    return image


def _pebbles(pen: Pen) -> None:
    for x, y, size in ((62, 70, 24), (168, 56, 15), (160, 160, 27), (64, 178, 15)):
        pen.regular_polygon((x, y, size), 5, rotation=x, fill=c.PEBBLE)


def _ripples(pen: Pen) -> None:
    for x, y in ((24, 40), (96, 140)):
        for crest in (x, x + 56):
            pen.arc((crest, y, crest + 64, y + 50), 20, 160, c.RIPPLE, 12)


def _table(pen: Pen) -> None:
    pen.rounded_rectangle((26, 44, 218, 200), 14, c.WOOD, c.DARK_WOOD, 12)
    for y in (98, 146):
        pen.line((30, y, 214, y), c.DARK_WOOD, 8)


def _pillar(pen: Pen) -> None:
    pen.regular_polygon((122, 122, 116), 8, fill=c.INK)
    pen.regular_polygon((122, 122, 104), 8, fill=c.STONE)
    pen.regular_polygon((116, 116, 64), 8, fill=c.PALE_STONE)


def _hatching(pen: Pen) -> None:
    for x in range(0, 2 * SIDE + 1, SIDE // 3):
        pen.line((x + 20, -20, x - SIDE - 20, SIDE + 20), c.PIT_LINE, 12)


def _bricks(pen: Pen) -> None:
    for y, x in ((0, 0), (120, 120)):
        pen.rectangle((0, y, SIDE, y + 9), c.MORTAR)
        pen.rectangle((x, y, x + 9, y + 120), c.MORTAR)


_TILES: dict[str, tuple[c.Colour, Callable[[Pen], None]]] = {
    Terrain.OPEN: (c.FLOOR, lambda _: None),
    Terrain.ROUGH: (c.RUBBLE, _pebbles),
    Terrain.WATER: (c.WATER, _ripples),
    Terrain.LOW: (c.FLOOR, _table),
    Terrain.HIGH: (c.FLOOR, _pillar),
    Terrain.GAP: (c.PIT, _hatching),
    Terrain.SOLID: (c.STONE, _bricks),
}
