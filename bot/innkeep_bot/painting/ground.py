"""What seldom changes: art, terrain, walls, doors and coordinates."""

import io
import math

from PIL import Image

from innkeep_rules.grid import Door, Point, column_name

from . import colours as c
from .scene import Scene
from .scenery import draw_scenery
from .sheet import Sheet, font, lettering, picture_size, square_size
from .tiles import tile
from .window import Window

WALL, DOOR = 0.2, 0.34
"""Thickness, in squares."""
SQUEEZE = 0.7
"""How far the letters of columns shrink before some are left out."""


def cut_art(data: bytes, extent: Window, window: Window) -> Image.Image:
    """The part of a stored image that lies under a window, at the picture's scale."""
    cell = square_size(window)
    with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF")) as art:
        across, down = art.width / extent.right, art.height / extent.bottom
        box = window.left * across, window.top * down, window.right * across, window.bottom * down
        whole = (int(box[0]), int(box[1]), math.ceil(box[2]), math.ceil(box[3]))
        # The decoder would make this itself, and hold the GIL while 40 MB are cleared.
        art.im = Image.new(art.mode, art.size).im
        part = art.crop(whole).convert("RGB")
    inner = (box[0] - whole[0], box[1] - whole[1], box[2] - whole[0], box[3] - whole[1])
    # Any wider filter would carry colour out from under the fog.
    size = (len(window.columns) * cell, len(window.rows) * cell)
    return part.resize(size, Image.Resampling.BOX, inner)


def draw_ground(scene: Scene, art: Image.Image | None) -> Image.Image:
    window = scene.window
    sheet = Sheet(Image.new("RGB", picture_size(window), c.FRAME), window)
    if scene.scenery:
        draw_scenery(sheet, scene, scene.scenery)
        _coordinates(sheet)
        return sheet.image
    if art:
        sheet.image.paste(art, sheet.at(window[:2]))
    _terrain(sheet, scene.terrain_in(window), over_art=art is not None)
    walls = [(wall[:2], wall[2:]) for wall in scene.walls(window)]
    sheet.strokes(walls, c.INK, WALL)
    sheet.strokes(walls, c.PALE_STONE if art else c.STONE, WALL / 2)
    for door in scene.doors(window):
        _door(sheet, door)
    _coordinates(sheet)
    return sheet.image if art else c.indexed(sheet.image)


def _terrain(sheet: Sheet, rows: tuple[str, ...], *, over_art: bool) -> None:
    """A column at a time, since its tiles' bytes need only be put end to end."""
    cell, window = sheet.cell, sheet.window
    tiles = {kind: tile(kind, cell, over_art=over_art).tobytes() for kind in set("".join(rows))}
    for x, kinds in enumerate(zip(*rows, strict=True), window.left):
        column = Image.frombytes(
            "RGBA", (cell, cell * len(rows)), b"".join(tiles[k] for k in kinds)
        )
        sheet.image.paste(column, sheet.at((x, window.top)), column if over_art else None)


def _door(sheet: Sheet, door: Door) -> None:
    """Open, it is a dotted line between posts. A lock is a gold stud. A secret one is violet."""
    x, y, to_x, to_y = door.wall

    def along(part: float) -> Point:
        return x + (to_x - x) * part, y + (to_y - y) * part

    wood = c.VIOLET if door.secret else c.WOOD
    if door.open:
        for part in (0.32, 0.5, 0.68):
            sheet.dot(along(part), c.DARK_WOOD, 0.11)
        for end in (0, 1):
            sheet.dot(along(end), c.INK, DOOR + 0.04)
            sheet.dot(along(end), wood, DOOR - 0.08)
        return
    sheet.line(along(0), along(1), c.INK, DOOR)
    if door.secret:
        for start in (0.06, 0.38, 0.7):
            sheet.line(along(start), along(start + 0.24), c.UNSEEN, DOOR - 0.12)
    else:
        sheet.line(along(0.06), along(0.94), wood, DOOR - 0.12)
    if door.locked:
        for colour, width in ((c.INK, 0.52), (c.GOLD, 0.42), (c.INK, 0.16)):
            sheet.dot(along(0.5), colour, width)


def _coordinates(sheet: Sheet) -> None:
    """Every column and row, or every few where they would run together."""
    window, middle = sheet.window, sheet.border // 2 - 1
    height, letters_wide = lettering(window), 1.6 if window.right > 26 else 1
    every = math.ceil(height * SQUEEZE * letters_wide / sheet.cell)
    face = font(min(height, int(every * sheet.cell / letters_wide)))
    for x in window.columns[::every]:
        place = (sheet.at((x + 0.5, 0))[0], middle)
        sheet.pen.text(place, column_name(x), c.WHITE, face, "mm", stroke_width=0.4)
    face = font(height)
    for y in window.rows[:: math.ceil(height / sheet.cell)]:
        place = (middle, sheet.at((0, y + 0.5))[1])
        sheet.pen.text(place, str(y + 1), c.WHITE, face, "mm", stroke_width=0.4)
