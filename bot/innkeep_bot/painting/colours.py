"""The colours, and the one palette of every drawn map. It encodes several times faster than RGB."""

from functools import cache
from typing import NamedTuple

from PIL import Image

Colour = tuple[int, int, int]

FRAME, FOG, INK, WHITE = (36, 38, 46), (20, 20, 28), (28, 24, 24), (252, 252, 252)
FLOOR, RUBBLE, PEBBLE = (236, 224, 196), (212, 196, 152), (148, 128, 88)
WATER, RIPPLE = (140, 192, 212), (224, 240, 244)
WOOD, DARK_WOOD = (196, 140, 76), (112, 72, 36)
STONE, MORTAR, PALE_STONE = (92, 96, 108), (72, 76, 88), (160, 164, 172)
PIT, PIT_LINE = (60, 40, 36), (104, 72, 56)
PARTY, ENEMY, FALLEN, UNSEEN = (28, 92, 188), (188, 36, 44), (120, 120, 124), (228, 208, 248)
GOLD, GREEN, SCARLET = (252, 200, 40), (72, 204, 104), (248, 88, 72)
VIOLET, ORANGE, TEAL, MAGENTA = (128, 64, 208), (240, 108, 12), (0, 124, 108), (208, 24, 128)


class Wash(NamedTuple):
    """A colour laid thinly over others."""

    colour: Colour
    strength: float

    def over(self, under: Colour) -> Colour:
        """In steps of four, which is as finely as Pillow matches colours to a palette."""
        red, green, blue = (
            int(below + (above - below) * self.strength) // 4 * 4
            for above, below in zip(self.colour, under, strict=True)
        )
        return red, green, blue


GRID = Wash(INK, 0.22)
DIM, VEIL = Wash(FOG, 0.36), Wash((24, 24, 72), 0.56)
"""What was seen before, and a GM's view of what never was."""
MARKS = {"zone": Wash(VIOLET, 0.28), "aim": Wash(ORANGE, 0.4), "trap": Wash(MAGENTA, 0.24)}

_FILLS = (FLOOR, RUBBLE, WATER)
_GROUND = (
    *_FILLS, *map(GRID.over, _FILLS),
    PEBBLE, RIPPLE, WOOD, DARK_WOOD, STONE, MORTAR, PALE_STONE, PIT, PIT_LINE, INK,
)  # fmt: skip
_PLAIN = (
    FRAME, FOG, WHITE, PARTY, ENEMY, FALLEN, UNSEEN, GOLD, GREEN, SCARLET, VIOLET, ORANGE, TEAL,
    MAGENTA,
)  # fmt: skip
_EDGES = ((WHITE, PARTY), (WHITE, ENEMY), (WHITE, FRAME), (WHITE, INK), (GOLD, INK), (INK, UNSEEN))
"""Colours that meet at a smoothed edge."""


@cache
def palette() -> Image.Image:
    washes = (DIM, VEIL, *MARKS.values())
    colours = [*_GROUND, *_PLAIN]
    colours += [wash.over(colour) for wash in washes for colour in _GROUND]
    colours += [
        mark.over(wash.over(c)) for mark in MARKS.values() for wash in washes for c in _FILLS
    ]
    colours += [Wash(one, part).over(other) for one, other in _EDGES for part in (0.33, 0.67)]
    holder = Image.new("P", (1, 1))
    holder.putpalette([level for colour in dict.fromkeys(colours) for level in colour])
    return holder


def indexed(image: Image.Image) -> Image.Image:
    return image.convert("RGB").quantize(palette=palette(), dither=Image.Dither.NONE)


@cache
def washed(wash: Wash) -> bytes:
    """For each place in the palette, the place of its colour under a wash."""
    places = Image.frombytes("P", (256, 1), bytes(range(256)))
    places.putpalette(palette().getpalette() or [])
    under = places.convert("RGB")
    over = Image.new("RGB", under.size, wash.colour)
    return indexed(Image.blend(under, over, wash.strength)).tobytes()
