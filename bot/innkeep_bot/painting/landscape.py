"""An area's grass, water and trees, in the colours of its season."""

from collections.abc import Container
from typing import NamedTuple

from innkeep_rules.grid import Palette, Square, Terrain

from . import colours as c
from .scene import Scene
from .sheet import Sheet


class Hues(NamedTuple):
    ground: c.Colour
    water: c.Colour
    thicket: c.Colour
    """Of whatever blocks the way."""
    bloom: c.Colour


PALETTES: dict[Palette, Hues] = {
    "fresh": Hues((164, 208, 124), (124, 184, 216), (76, 148, 80), (240, 140, 184)),
    "lush": Hues((112, 176, 80), (76, 160, 208), (36, 104, 52), (252, 220, 72)),
    "russet": Hues((204, 184, 108), (108, 152, 176), (184, 92, 36), (148, 52, 32)),
    "snow": Hues((240, 244, 250), (172, 204, 228), (104, 132, 132), (188, 200, 216)),
    "wet": Hues((84, 156, 104), (72, 132, 148), (24, 88, 64), (240, 112, 132)),
    "dry": Hues((224, 196, 132), (132, 176, 172), (140, 132, 72), (176, 132, 76)),
    "indoors": Hues(c.FLOOR, c.WATER, c.STONE, c.PEBBLE),
}
SHADE, _FAINT, _LIGHT = c.Wash(c.INK, 0.25), c.Wash(c.INK, 0.08), c.Wash(c.WHITE, 0.25)
_SAND = c.Wash(c.FLOOR, 0.8)


def draw_landscape(sheet: Sheet, scene: Scene, palette: Palette, decks: Container[Square]) -> None:
    """Water runs under the decks of bridges."""
    hues, window, outdoors = PALETTES[palette], sheet.window, palette != "indoors"
    terrain = {
        (x, y): Terrain.WATER if (x, y) in decks else kind
        for y, row in enumerate(scene.terrain_in(window), window.top)
        for x, kind in enumerate(row, window.left)
    }
    water = [square for square, kind in terrain.items() if kind == Terrain.WATER]
    for square, kind in terrain.items():
        _block(sheet, square, hues.ground)
        if outdoors and kind == Terrain.OPEN:
            _tuft(sheet, square, SHADE.over(hues.ground))
    for x, y in water:
        bank = sheet.at((x - 0.14, y - 0.14)), sheet.at((x + 1.14, y + 1.14))
        sheet.pen.rounded_rectangle(bank, sheet.cell // 4, _SAND.over(hues.ground))
    for square in water:
        _block(sheet, square, hues.water)
        _ripple(sheet, square, _LIGHT.over(hues.water))
    for square in (square for square, kind in terrain.items() if kind == Terrain.SOLID):
        if outdoors:
            _tree(sheet, square, hues)
        else:
            _block(sheet, square, hues.thicket)


def _block(sheet: Sheet, square: Square, fill: c.Colour) -> None:
    x, y = square
    sheet.pen.rectangle((sheet.at(square), sheet.at((x + 1, y + 1))), fill, _FAINT.over(fill))


def _tuft(sheet: Sheet, square: Square, colour: c.Colour) -> None:
    x, y = _somewhere_in(square)
    for lean in (-0.08, 0, 0.08):
        sheet.line((x + lean / 2, y), (x + lean, y - 0.12), colour, 0.03)


def _ripple(sheet: Sheet, square: Square, colour: c.Colour) -> None:
    x, y = _somewhere_in(square)
    sheet.strokes([((x - 0.15, y), (x + 0.15, y))], colour, 0.06)


def _tree(sheet: Sheet, square: Square, hues: Hues) -> None:
    x, y = square
    sheet.dot((x + 0.55, y + 0.57), SHADE.over(hues.ground), 0.9)
    sheet.dot((x + 0.5, y + 0.5), SHADE.over(hues.thicket), 0.9)
    for across, down in ((0.32, 0.52), (0.5, 0.32), (0.64, 0.54)):
        sheet.dot((x + across, y + down), hues.thicket, 0.52)
    sheet.dot(_somewhere_in(square), _LIGHT.over(hues.thicket), 0.2)


def _somewhere_in(square: Square) -> tuple[float, float]:
    """Near its middle, and always in the same place, with no pattern that the eye would catch."""
    x, y = square
    return x + 0.3 + (7 * x + 3 * y * y) % 11 / 27, y + 0.3 + (5 * x * x + 8 * y) % 13 / 32
