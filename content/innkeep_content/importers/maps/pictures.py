"""Images from strangers in, and backgrounds out: upright, small, and with nothing but pixels."""

import io
import math
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PIL import (
    BmpImagePlugin,
    ExifTags,
    GifImagePlugin,
    Image,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)

from innkeep_rules.kernel import Refused

from .uploads import quoted

MOST_PIXELS = 50_000_000
"""Limit on map files: pixels in an image, or in all of a Tiled map's art."""
LONGEST_SIDE = 3200
"""Limit on map files: pixels along a side that are kept. A larger picture is scaled down."""
LARGEST_SQUARE = 100
"""Limit on map files: pixels along a square that are kept."""
BACKDROP = (32, 32, 36)

_FORMATS: dict[bytes, Callable[[io.BytesIO], Image.Image]] = {
    b"\x89PNG": PngImagePlugin.PngImageFile,
    b"\xff\xd8\xff": JpegImagePlugin.JpegImageFile,
    b"RIFF": WebPImagePlugin.WebPImageFile,
    b"GIF8": GifImagePlugin.GifImageFile,
    b"BM": BmpImagePlugin.BmpImageFile,
}
_ON_ITS_SIDE = (5, 6, 7, 8)
_SHARP_ENOUGH = 0.75
"""A JPEG is decoded at a half or a quarter of its size, if that leaves this much of the need."""
_BAND, _LANCZOS_REACH = 128, 3


def is_image(data: bytes) -> bool:
    return data.startswith(tuple(_FORMATS))


def opened(data: bytes, name: str) -> Image.Image:
    """Only its header is read, so that one too large is refused before it costs anything."""
    kind = next((kind for mark, kind in _FORMATS.items() if data.startswith(mark)), None)
    if not kind:
        raise Refused(f"{quoted(name)} is not a PNG, JPEG, WebP, GIF or BMP image. Save it as one.")
    with _reading(name):
        image = kind(io.BytesIO(data))
    if image.width * image.height > MOST_PIXELS:
        raise _too_large(name)
    return image


def upright_size(image: Image.Image, name: str) -> tuple[int, int]:
    with _reading(name):
        turned = image.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE
    return (image.height, image.width) if turned else image.size


def decoded(image: Image.Image, name: str) -> Image.Image:
    """Its pixels, upright, as RGBA."""
    with _reading(name):
        ImageOps.exif_transpose(image, in_place=True)
        return _in_colour(image)


def square_side(columns: int, rows: int, wanted: float) -> int:
    return max(1, min(round(wanted), LARGEST_SQUARE, LONGEST_SIDE // max(columns, rows)))


def fitted(image: Image.Image, name: str, across: float, down: float) -> bytes:
    """The background for an image that spans so many squares. Part squares are padded."""
    columns, rows = math.ceil(across), math.ceil(down)
    upright_width, _ = upright_size(image, name)
    side = square_side(columns, rows, upright_width / across)
    width, height = math.ceil(across * side), math.ceil(down * side)
    share = _SHARP_ENOUGH * width / upright_width
    with _reading(name):
        image.draft(None, (math.ceil(image.width * share), math.ceil(image.height * share)))
        ImageOps.exif_transpose(image, in_place=True)
        canvas = Image.new("RGB", (columns * side, rows * side), BACKDROP)
        for top in range(0, height, _BAND):
            band = _band(image, (width, height), top)
            canvas.paste(band, (0, top), band)
    return encoded(canvas)


def encoded(canvas: Image.Image) -> bytes:
    canvas.save(file := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    return file.getvalue()


def _band(image: Image.Image, size: tuple[int, int], top: int) -> Image.Image:
    """Some rows of it at that size. Scaling it whole would take two more copies of it."""
    width, height = size
    rows, scale = min(_BAND, height - top), image.height / height
    start, end, margin = top * scale, (top + rows) * scale, _LANCZOS_REACH * max(1, scale)
    first, last = max(0, int(start - margin)), min(image.height, math.ceil(end + margin))
    part = _in_colour(image.crop((0, first, image.width, last)))
    within = 0, start - first, part.width, min(end - first, part.height)
    return part.resize((width, rows), Image.Resampling.LANCZOS, within)


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # A plain conversion would clip all but the darkest to white.
        image = image.point(lambda grey: grey / 256)
    return image.convert("RGBA")


def _too_large(name: str) -> Refused:
    return Refused(
        f"{quoted(name)} is too large: an image can have {MOST_PIXELS // 10**6} million pixels, "
        "which is about 7,000 by 7,000. Export it at fewer pixels to a square."
    )


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except (OSError, SyntaxError, ValueError, EOFError, TypeError, struct.error) as error:
        raise Refused(  # Decoders report a lack of memory as they do damage.
            f"The image in {quoted(name)} is damaged or too large. Export it again, or smaller."
        ) from error
