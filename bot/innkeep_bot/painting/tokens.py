"""Creatures: the party's are blue discs, and enemies are red shields."""

import math
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageDraw

from . import colours as c
from .scene import Scene
from .sheet import Sheet, font

SMOOTHING = 3
"""A token is drawn this many times too large, and scaled down."""
HALO = 0.14
"""How far the ring of whoever's turn it is reaches past their space, in squares."""
HEALTH_STEPS = 8

_SHARING = 0.6
"""The scale of Tiny creatures that stand on one square."""
_QUARTERS = ((-0.23, -0.23), (0.23, 0.23), (0.23, -0.23), (-0.23, 0.23))
_SHIELD = ((0, 0), (1, 0), (1, 0.66), (0.5, 1.04), (0, 0.66))


class Look(NamedTuple):
    label: str
    enemy: bool
    size: int
    cell: int
    health: int
    current: bool
    unseen: bool


def draw_tokens(sheet: Sheet, scene: Scene) -> None:
    """Where they share a space, the fallen lie under the rest, and the large under the small."""
    stacked = sorted(
        scene.tokens.items(),
        key=lambda item: (item[1].health > 0, -item[1].space.size, item[1].current),
    )
    sharing = defaultdict(list)
    for label, token in scene.tokens.items():
        sharing[token.space, token.health > 0].append(label)
    for label, token in stacked:
        if any(map(sheet.window.holds, token.space.squares())):
            health = math.ceil(token.health * HEALTH_STEPS)
            enemy, size = token.side == "enemy", token.space.size
            (x, y), cell, mates = token.space.centre, sheet.cell, sharing[token.space, health > 0]
            if health and len(mates) > 1:
                across, down = _QUARTERS[mates.index(label) % len(_QUARTERS)]
                x, y, cell = x + across, y + down, round(_SHARING * cell)
            look = Look(label, enemy, size, cell, health, token.current, token.unseen)
            sheet.stamp(look, partial(_sprite, look), (x, y))


def _sprite(look: Look) -> Image.Image:
    cell = look.cell * SMOOTHING
    side = (look.size * look.cell + 2 * round(HALO * look.cell)) * SMOOTHING
    image = Image.new("RGBA", (side, side), (*c.INK, 0))
    pen = ImageDraw.Draw(image)
    fill = c.ENEMY if look.enemy else c.PARTY
    fill = c.UNSEEN if look.unseen else fill if look.health else c.FALLEN
    rings = [(0, c.INK), (0.04, c.GOLD)] if look.current else []
    # Edged both dark and light, it stands out on any art.
    rings += [(HALO + 0.01, c.INK), (HALO + 0.045, c.WHITE), (HALO + 0.08, fill)]
    for inset, colour in rings:
        _shape(pen, inset * cell, side - inset * cell, colour, enemy=look.enemy)

    middle, body = side / 2, look.size * cell
    height = (0.56 if len(look.label) < 3 else 0.42) * cell * look.size**0.6
    while pen.textlength(look.label, font(round(height))) > 0.74 * body:
        height *= 0.9
    if not look.health:
        near, far = middle - 0.36 * body, middle + 0.36 * body
        for slash in ((near, near, far, far), (near, far, far, near)):
            pen.line(slash, c.INK, round(0.1 * cell))
    lettering = c.INK if look.unseen else c.WHITE
    place = (middle, middle - body * (0.07 if look.enemy else 0.03))
    pen.text(place, look.label, lettering, font(round(height)), "mm", stroke_width=height / 32)
    if 0 < look.health < HEALTH_STEPS:
        _health_bar(pen, look, middle, middle + body / 2)
    return image.reduce(SMOOTHING)


def _shape(
    pen: ImageDraw.ImageDraw, near: float, far: float, colour: c.Colour, *, enemy: bool
) -> None:
    if enemy:
        span = far - near
        pen.polygon([(near + x * span, near + y * span) for x, y in _SHIELD], colour)
    else:
        pen.ellipse((near, near, far, far), colour)


def _health_bar(pen: ImageDraw.ImageDraw, look: Look, middle: float, foot: float) -> None:
    cell, part = look.cell * SMOOTHING, look.health / HEALTH_STEPS
    half, edge = 0.42 * cell * look.size**0.8, 0.04 * cell
    left, top = middle - half, foot - 0.24 * cell
    pen.rounded_rectangle((left, top, middle + half, foot), edge, c.INK)
    colour = c.GREEN if part > 0.5 else c.GOLD if part > 0.25 else c.SCARLET
    right = left + edge + 2 * (half - edge) * part
    pen.rectangle((left + edge, top + edge, right, foot - edge), colour)
