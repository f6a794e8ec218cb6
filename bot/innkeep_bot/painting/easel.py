"""From a scene to a file."""

import io
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from .ground import cut_art, draw_ground
from .keeping import BACKGROUNDS
from .overlays import draw_overlays
from .scene import Scene
from .sheet import Sheet
from .tokens import draw_tokens


class Painting(NamedTuple):
    name: str
    data: bytes


def paint(scene: Scene, stored: Callable[[str], bytes | None] = lambda _: None) -> Painting:
    """`stored` is asked for a board's art only when the cache lacks it."""
    sheet = Sheet(_ground(scene, stored).copy(), scene.window)
    draw_overlays(sheet, scene)
    draw_tokens(sheet, scene)
    file = io.BytesIO()
    if sheet.image.mode == "P":
        sheet.image.save(file, "PNG", compress_level=3)
        return Painting("map.png", file.getvalue())
    sheet.image.save(file, "JPEG", quality=85)
    return Painting("map.jpg", file.getvalue())


def _ground(scene: Scene, stored: Callable[[str], bytes | None]) -> Image.Image:
    art = None
    if scene.art:
        key = (scene.art, scene.extent, scene.window)
        art = BACKGROUNDS.get(key)
        if art is None and (data := stored(scene.art)):
            art = BACKGROUNDS.made(key, lambda: cut_art(data, scene.extent, scene.window))
    under = (scene.art, scene.extent) if art else None
    return BACKGROUNDS.made((under, scene.ground_digest()), lambda: draw_ground(scene, art))
