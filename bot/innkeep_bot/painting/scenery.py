"""A place in the world, in the plain colours of its season."""

from typing import NamedTuple

from PIL import Image

from innkeep_rules.grid import Palette, Patch, Point, Scenery, Terrain

from . import colours as c
from .scene import Scene
from .sheet import Sheet, font


class Hues(NamedTuple):
    ground: c.Colour
    water: c.Colour
    thicket: c.Colour
    """Of whatever blocks the way."""
    bloom: c.Colour


PALETTES: dict[Palette, Hues] = {
    "fresh": Hues((164, 208, 124), (124, 184, 216), (76, 148, 80), (248, 196, 220)),
    "lush": Hues((112, 176, 80), (76, 160, 208), (36, 104, 52), (252, 220, 72)),
    "russet": Hues((204, 184, 108), (108, 152, 176), (184, 92, 36), (148, 52, 32)),
    "snow": Hues((240, 244, 250), (172, 204, 228), (104, 132, 132), (188, 200, 216)),
    "wet": Hues((84, 156, 104), (72, 132, 148), (24, 88, 64), (240, 112, 132)),
    "dry": Hues((224, 196, 132), (132, 176, 172), (140, 132, 72), (176, 132, 76)),
    "indoors": Hues(c.FLOOR, c.WATER, c.STONE, c.PEBBLE),
}
_FILLS = {
    "soil": (196, 164, 116), "tilled": (156, 112, 68), "watered": (88, 60, 44),
    "bridge": c.WOOD, "landmark": c.PALE_STONE, "point": c.WHITE,
}  # fmt: skip
_LEAVES = {"growing": c.GREEN, "ripe": c.GREEN, "dead": c.RUBBLE}


def draw_scenery(sheet: Sheet, scene: Scene, scenery: Scenery) -> None:
    hues, window = PALETTES[scenery.palette], sheet.window
    frame = sheet.image.copy()
    for y, row in enumerate(scene.terrain_in(window), window.top):
        for x, kind in enumerate(row, window.left):
            fill = hues.water if kind == Terrain.WATER else hues.ground
            sheet.pen.rectangle(
                (sheet.at((x, y)), sheet.at((x + 1, y + 1))), fill, c.GRID.over(fill)
            )
            if kind == Terrain.SOLID:
                sheet.dot((x + 0.5, y + 0.5), hues.thicket, 0.98)
    for patch in scenery.patches:
        _patch(sheet, patch, hues)
    for patch in filter(lambda each: each.label, scenery.patches):
        _label(sheet, patch)
    _reframe(sheet, frame)


def _patch(sheet: Sheet, patch: Patch, hues: Hues) -> None:
    def spot(across: float, down: float) -> Point:
        return patch.at[0] + across, patch.at[1] + down

    if fill := _FILLS.get(patch.kind):
        sheet.pen.rectangle((sheet.at(patch.at), sheet.at(spot(*patch.size))), fill, c.DARK_WOOD)
    match patch.kind:
        case "decor":
            for place in (spot(0.3, 0.35), spot(0.7, 0.45), spot(0.45, 0.72)):
                sheet.dot(place, hues.bloom, 0.2)
        case "watered":
            sheet.dot(spot(0.82, 0.18), c.WATER, 0.18)
        case "growing" | "ripe" | "dead":
            droop = 0.45 * (patch.kind == "dead")
            tips = (spot(0.25, 0.35 + droop), spot(0.5, 0.2 + droop), spot(0.75, 0.35 + droop))
            sheet.strokes([(spot(0.5, 0.7), tip) for tip in tips], _LEAVES[patch.kind], 0.1)
            if patch.kind == "ripe":
                sheet.dot(spot(0.5, 0.68), c.GOLD, 0.42)
        case "warp":
            sheet.dot(spot(0.5, 0.5), c.TEAL, 0.7)
            sheet.dot(spot(0.5, 0.5), c.WHITE, 0.36)
        case "locked":
            cross = [(spot(0.25, down), spot(0.75, 1 - down)) for down in (0.25, 0.75)]
            sheet.strokes(cross, c.ENEMY, 0.16)


def _label(sheet: Sheet, patch: Patch) -> None:
    """Low in its patch, so that a point inside a landmark seldom covers the landmark's name."""
    (x, y), (width, height) = patch.at, patch.size
    place = sheet.at((x + width / 2, y + height - 0.5))
    face = font(max(12, sheet.cell // 3))
    sheet.pen.text(place, patch.label, c.INK, face, "mm", stroke_width=2, stroke_fill=c.WHITE)


def _reframe(sheet: Sheet, frame: Image.Image) -> None:
    """What lies outside the window must not spill over its border."""
    inside = (*sheet.at(sheet.window[:2]), *sheet.at(sheet.window[2:]))
    frame.paste(sheet.image.crop(inside), inside)
    sheet.image.paste(frame)
