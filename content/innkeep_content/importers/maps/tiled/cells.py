"""The tile numbers of a layer, out of any of Tiled's encodings."""

import base64
import struct
import sys
import zlib
from collections.abc import Iterator, Sequence

from innkeep_content.importers.maps.uploads import quoted
from innkeep_rules.grid import Square
from innkeep_rules.kernel import Refused

from . import schema

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def chunks_of(layer: schema.Layer) -> Sequence[schema.Chunk]:
    """An infinite map's empty layer has a size, and no data."""
    return layer.chunks or [layer] * bool(layer.data)


def cells_of(layer: schema.Layer) -> Iterator[tuple[Square, int]]:
    """Those that hold a tile."""
    for chunk in chunks_of(layer):
        size = chunk.width * chunk.height
        gids = _unpacked(chunk.data, layer, size) if isinstance(chunk.data, str) else chunk.data
        if len(gids) != size:
            raise _damaged(layer, size)
        left, top, width = chunk.x, chunk.y, chunk.width
        for place, gid in enumerate(gids):
            if gid:
                yield (left + place % width, top + place // width), gid


def _unpacked(text: str, layer: schema.Layer, size: int) -> Sequence[int]:
    most = 4 * size + 1  # One byte too many shows that it is wrong, whatever more would follow.
    try:
        data = base64.b64decode(text)
        if layer.compression in ("zlib", "gzip"):
            data = zlib.decompressobj(ZLIB_OR_GZIP).decompress(data, most)
        elif layer.compression == "zstd":
            data = zstd.ZstdDecompressor().decompress(data, most)
        elif layer.compression:
            raise Refused(
                f"{quoted(layer.compression)} is not zlib, gzip or zstd compression. In Tiled,"
                " set the layer format to CSV."
            )
        return struct.unpack(f"<{size}I", data)
    except (ValueError, struct.error, zlib.error, zstd.ZstdError) as error:
        raise _damaged(layer, size) from error


def _damaged(layer: schema.Layer, size: int) -> Refused:
    return Refused(
        f"The layer {quoted(layer.name)} does not hold the {size:,} tiles that its size calls for. "
        "Export the map again."
    )
