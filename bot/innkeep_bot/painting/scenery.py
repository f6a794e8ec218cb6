"""A place in the world, in its season: the lie of the land, and what stands on it."""

from PIL import Image

from innkeep_rules.grid import Patch, Point, Scenery

from . import colours as c
from .landscape import PALETTES, SHADE, Hues, draw_landscape
from .scene import Scene
from .sheet import Sheet, font

_SURFACES: dict[str, tuple[c.Colour, int]] = {
    "soil": ((196, 164, 116), 1),
    "tilled": ((156, 112, 68), 4),
    "watered": ((96, 68, 48), 4),
    "bridge": (c.WOOD, 5),
    "landmark": ((176, 88, 64), 4),
}
_LEAVES = {"growing": c.GREEN, "ripe": c.GREEN, "dead": c.RUBBLE}


def draw_scenery(sheet: Sheet, scene: Scene, scenery: Scenery) -> None:
    frame = sheet.image.copy()
    decks = {patch.at for patch in scenery.patches if patch.kind == "bridge"}
    draw_landscape(sheet, scene, scenery.palette, decks)
    for patch in scenery.patches:
        _patch(sheet, patch, PALETTES[scenery.palette])
    for patch in filter(lambda each: each.label, scenery.patches):
        _label(sheet, patch)
    _reframe(sheet, frame)


def _patch(sheet: Sheet, patch: Patch, hues: Hues) -> None:
    def spot(across: float, down: float) -> Point:
        return patch.at[0] + across, patch.at[1] + down

    if patch.kind in _SURFACES:
        _ribbed(sheet, patch, *_SURFACES[patch.kind])
    match patch.kind:
        case "watered":
            sheet.dot(spot(0.84, 0.14), c.WATER, 0.16)
        case "point":
            middle = spot(patch.size[0] / 2, patch.size[1] - 0.72)
            for colour, width in ((c.INK, 0.44), (c.GOLD, 0.34), (c.INK, 0.1)):
                sheet.dot(middle, colour, width)
        case "decor":
            for place in (spot(0.3, 0.35), spot(0.7, 0.45), spot(0.45, 0.72)):
                sheet.dot(place, hues.bloom, 0.22)
                sheet.dot(place, c.WHITE, 0.07)
        case "growing" | "ripe" | "dead":
            _crop(sheet, patch)
        case "warp":
            sheet.dot(spot(0.5, 0.5), c.TEAL, 0.7)
            sheet.dot(spot(0.5, 0.5), c.WHITE, 0.36)
        case "locked":
            cross = [(spot(0.25, down), spot(0.75, 1 - down)) for down in (0.25, 0.75)]
            sheet.strokes(cross, c.ENEMY, 0.16)


def _crop(sheet: Sheet, patch: Patch) -> None:
    (x, y), green = patch.at, _LEAVES[patch.kind]
    tips = y + (0.66 if patch.kind == "dead" else 0.3)
    sheet.strokes([((x + 0.5, y + 0.8), (x + 0.5, y + 0.46))], green, 0.07)
    leaves = [((x + 0.4, y + 0.44), (x + 0.26, tips)), ((x + 0.6, y + 0.44), (x + 0.74, tips))]
    sheet.strokes(leaves, green, 0.2)
    if patch.kind == "ripe":
        sheet.dot((x + 0.5, y + 0.68), c.GOLD, 0.42)


def _ribbed(sheet: Sheet, patch: Patch, fill: c.Colour, ribs: int) -> None:
    """Furrows, planks or courses of tiles, so many to a square."""
    (x, y), (width, height), dark = patch.at, patch.size, SHADE.over(fill)
    sheet.pen.rectangle((sheet.at((x, y)), sheet.at((x + width, y + height))), fill, dark, 2)
    for rib in range(1, ribs * height):
        sheet.line((x, y + rib / ribs), (x + width, y + rib / ribs), dark, 0.04)


def _label(sheet: Sheet, patch: Patch) -> None:
    """Low in its patch, so that a point inside a landmark seldom covers the landmark's name."""
    (x, y), (width, height) = patch.at, patch.size
    place = sheet.at((x + width / 2, y + height - 0.26))
    face = font(max(14, round(0.44 * sheet.cell)))
    sheet.pen.text(place, patch.label, c.WHITE, face, "mm", stroke_width=3, stroke_fill=c.INK)


def _reframe(sheet: Sheet, frame: Image.Image) -> None:
    """What lies outside the window must not spill over its border."""
    inside = (*sheet.at(sheet.window[:2]), *sheet.at(sheet.window[2:]))
    frame.paste(sheet.image.crop(inside), inside)
    sheet.image.paste(frame)
