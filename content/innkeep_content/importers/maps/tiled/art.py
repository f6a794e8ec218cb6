"""Drawing a Tiled map's layers into one background."""

import math

from PIL import Image, ImageChops

from innkeep_content.importers.maps import pictures
from innkeep_content.importers.maps.uploads import listed
from innkeep_rules.grid import Point
from innkeep_rules.kernel import Refused

from . import conventions
from .model import Art, Layer, MapObject, Tile, TiledMap

SMALLEST_SQUARE = 64
"""Smaller tiles are enlarged to this, pixel for pixel, so that they stay crisp."""
MOST_PAINTED = 400_000_000
"""Limit on map files: pixels pasted, over and over, in drawing a Tiled map."""

_FLIPS = (
    (1 << 29, Image.Transpose.TRANSPOSE),
    (1 << 31, Image.Transpose.FLIP_LEFT_RIGHT),
    (1 << 30, Image.Transpose.FLIP_TOP_BOTTOM),
)
"""In the order in which Tiled applies them."""


def draw(tiled: TiledMap) -> tuple[bytes | None, list[str]]:
    """The background, and remarks. If a tile's art is absent there is none, lest it be a wall."""
    layers = [each for each in tiled.layers if each.visible and not conventions.is_marker(each)]
    needed = {tile.gid: tile.art for layer in layers for tile in layer.tiles.values()}.values()
    extras = [layer.image for layer in layers if layer.image]
    extras += [item.tile.art for layer in layers for item in layer.objects if item.tile]
    absent = [art.reference for art in (*needed, *extras) if not art.file]
    if not (all(art.file for art in needed) and any(art.file for art in (*needed, *extras))):
        lacking = f" It came without {listed(absent)}." if any(absent) else ""
        return None, [f"It is drawn in plain colours, for want of art.{lacking}"]
    easel = _Easel(tiled)
    for layer in layers:
        easel.paint(layer)
    remarks = [f"The picture lacks {listed(absent)}."] if any(absent) else []
    return pictures.encoded(easel.canvas), remarks


class _Easel:
    def __init__(self, tiled: TiledMap) -> None:
        width, height = tiled.tile_size
        wanted = width * math.ceil(SMALLEST_SQUARE / width)
        self._side = side = pictures.square_side(tiled.width, tiled.height, wanted)
        self._scale = side / width, side / height
        colour = _rgb(tiled.colour) if tiled.colour else pictures.BACKDROP
        self.canvas = Image.new("RGB", (tiled.width * side, tiled.height * side), colour)
        self._images: dict[tuple[str, str | None], Image.Image] = {}
        self._sprites: dict[tuple[int, float], Image.Image] = {}
        self._held = self._painted = 0

    def paint(self, layer: Layer) -> None:
        side, (across, down) = self._side, self._scale
        left, top = layer.offset[0] * side, layer.offset[1] * side
        if layer.image and layer.image.file:
            image = self._image(layer.image)
            size = image.width * across, image.height * down
            self._paste(self._scaled(image, size, layer.opacity), (left, top))
        for (x, y), tile in sorted(layer.tiles.items(), key=lambda cell: cell[0][::-1]):
            sprite = self._sprite(tile, layer.opacity)
            # A tile taller than its square rises from the square's foot.
            foot = top + (y + 1) * side + tile.offset[1] * down
            self._paste(sprite, (left + x * side + tile.offset[0] * across, foot - sprite.height))
        for item in layer.objects:
            if item.visible and not conventions.is_set(item.properties, "secret"):
                self._paint_object(item, layer.opacity)

    def _paint_object(self, item: MapObject, opacity: float) -> None:
        if not (item.tile and item.tile.art.file and len(item.outline) == 4):
            return
        first, second, _, last = item.outline
        side, (left, top, right, bottom) = self._side, item.bounds
        self._spend((right - left) * (bottom - top) * side**2)
        size = math.dist(first, second) * side, math.dist(first, last) * side
        angle = math.degrees(math.atan2(first[1] - second[1], second[0] - first[0]))
        sprite = self._scaled(self._cut(item.tile), size, opacity)
        turned = sprite.rotate(round(angle, 2), Image.Resampling.BILINEAR, expand=True)
        self._paste(turned, (left * side, top * side))

    def _sprite(self, tile: Tile, opacity: float) -> Image.Image:
        if (key := (tile.gid, opacity)) not in self._sprites:
            cut = self._cut(tile)
            size = cut.width * self._scale[0], cut.height * self._scale[1]
            self._sprites[key] = sprite = self._scaled(cut, size, opacity)
            self._hold(sprite)
        return self._sprites[key]

    def _cut(self, tile: Tile) -> Image.Image:
        image = self._image(tile.art)
        width, height, columns, (left, top), gap = tile.sheet
        if width and height:
            columns = columns or max(1, (image.width - left + gap) // (width + gap))
            row, column = divmod(tile.place, columns)
            x, y = left + column * (width + gap), top + row * (height + gap)
            if x >= image.width or y >= image.height:
                return Image.new("RGBA", (1, 1))
            image = image.crop((x, y, min(x + width, image.width), min(y + height, image.height)))
        self._spend(image.width * image.height)
        for bit, flip in _FLIPS:
            if tile.gid & bit:
                image = image.transpose(flip)
        return image

    def _image(self, art: Art) -> Image.Image:
        assert art.file
        name = art.file.path
        if (key := (name, art.see_through)) not in self._images:
            self._hold(header := pictures.opened(art.file.data, name))
            image = pictures.decoded(header, name)
            self._images[key] = _keyed(image, art.see_through) if art.see_through else image
        return self._images[key]

    def _scaled(self, image: Image.Image, size: Point, opacity: float) -> Image.Image:
        width, height = (max(1, round(length)) for length in size)
        if width * height > pictures.MOST_PIXELS or max(width, height) > 10 * pictures.LONGEST_SIDE:
            raise _too_much()
        self._spend(width * height + image.width * image.height)
        how = Image.Resampling.NEAREST if width >= image.width else Image.Resampling.BOX
        scaled = image.resize((width, height), how)
        if opacity < 1:
            scaled.putalpha(scaled.getchannel("A").point(lambda alpha: round(alpha * opacity)))
        return scaled

    def _paste(self, sprite: Image.Image, at: Point) -> None:
        self._spend(sprite.width * sprite.height)
        x, y = round(at[0]), round(at[1])
        if -sprite.width < x < self.canvas.width and -sprite.height < y < self.canvas.height:
            self.canvas.paste(sprite, (x, y), sprite)

    def _hold(self, image: Image.Image) -> None:
        self._held += image.width * image.height
        if self._held > pictures.MOST_PIXELS:
            raise _too_much()

    def _spend(self, pixels: float) -> None:
        self._painted += round(pixels)
        if self._painted > MOST_PAINTED:
            raise _too_much()


def _too_much() -> Refused:
    return Refused(
        f"That map has too much art: the most is {pictures.MOST_PIXELS // 10**6} million pixels "
        f"of images, and {MOST_PAINTED // 10**6} million drawn. Upload it without its images."
    )


def _rgb(colour: str) -> tuple[int, ...]:
    """Tiled puts any alpha first."""
    return tuple(bytes.fromhex(colour[-6:]))


def _keyed(image: Image.Image, colour: str) -> Image.Image:
    difference = ImageChops.difference(
        image.convert("RGB"), Image.new("RGB", image.size, _rgb(colour))
    )
    differs = difference.point(lambda value: 255 * bool(value)).convert("L")
    image.putalpha(ImageChops.darker(image.getchannel("A"), differs.point(lambda v: 255 * bool(v))))
    return image
