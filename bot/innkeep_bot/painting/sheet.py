"""Where squares lie on a picture, and drawing on it in squares, be it indexed or RGB."""

from collections.abc import Callable, Collection, Hashable, Iterable
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from innkeep_rules.grid import Point, Square

from .colours import Colour, Wash, indexed, washed
from .keeping import SPRITES
from .window import Window

WIDTH = 900
"""About what a phone's screen has across a message."""
SMALLEST, LARGEST = 12, 72
"""Pixels along a square."""
RIM = 8


def square_size(window: Window) -> int:
    return max(SMALLEST, min(LARGEST, WIDTH // window.side))


def picture_size(window: Window) -> tuple[int, int]:
    cell, edges = square_size(window), border(window) + RIM
    return len(window.columns) * cell + edges, len(window.rows) * cell + edges


def lettering(window: Window) -> int:
    """The height of the coordinates, which a phone shows alike however large the picture."""
    return max(WIDTH, window.side * SMALLEST) // 36


def border(window: Window) -> int:
    """Room for the coordinates, above and to the left."""
    return round(lettering(window) * (1.5 if window.bottom < 100 else 2))


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


class Sheet:
    def __init__(self, image: Image.Image, window: Window) -> None:
        self.image, self.window = image, window
        self.cell, self.border = square_size(window), border(window)
        self.pen = ImageDraw.Draw(image)

    def at(self, point: Point) -> tuple[int, int]:
        return (
            self.border + round((point[0] - self.window.left) * self.cell),
            self.border + round((point[1] - self.window.top) * self.cell),
        )

    def pixels(self, squares: float) -> int:
        """An odd number, so that a line and the dot at its end are of one width."""
        return int(squares * self.cell) | 1

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        self.pen.line((self.at(start), self.at(end)), colour, self.pixels(width))

    def dot(self, centre: Point, colour: Colour, width: float) -> None:
        self.pen.circle(self.at(centre), self.pixels(width) // 2, colour)

    def strokes(self, lines: Iterable[tuple[Point, Point]], colour: Colour, width: float) -> None:
        """Lines with round ends, so that they join."""
        for start, end in lines:
            self.line(start, end, colour, width)
            self.dot(start, colour, width)
            self.dot(end, colour, width)

    def stamp(self, key: Hashable, make: Callable[[], Image.Image], centre: Point) -> None:
        """`make` draws an RGBA sprite, which `key` stands for."""
        sprite = mask = SPRITES.made(key, make)
        if self.image.mode == "P":
            mask = SPRITES.made((key, "mask"), lambda: _solid_part(sprite))
            sprite = SPRITES.made((key, "indexed"), lambda: indexed(sprite))
        x, y = self.at(centre)
        self.image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), mask)

    def wash(self, squares: Collection[Square], wash: Wash) -> None:
        if not squares:
            return
        over = Window.over(list(squares))
        box = (*self.at(over[:2]), *self.at(over[2:]))
        level = 255 if self.image.mode == "P" else round(255 * wash.strength)
        levels = bytes(level * ((x, y) in squares) for y in over.rows for x in over.columns)
        small = Image.frombytes("L", (len(over.columns), len(over.rows)), levels)
        if self.image.mode == "P":
            small = small.convert("1")
        mask = small.resize((box[2] - box[0], box[3] - box[1]), Image.Resampling.NEAREST)
        if self.image.mode == "P":
            self.image.paste(self.image.crop(box).point(washed(wash)), box, mask)
        else:
            self.image.paste(wash.colour, box, mask)


def _solid_part(sprite: Image.Image) -> Image.Image:
    return sprite.getchannel("A").convert("1", dither=Image.Dither.NONE)
