"""Telling what kind of map a file is, by what it holds."""

import math
from collections.abc import Mapping
from pathlib import PurePosixPath

from innkeep_content.zips import unzipped
from innkeep_rules.grid import Board, Terrain
from innkeep_rules.kernel import Refused, choose
from innkeep_rules.systems.atlas import LONGEST_NAME

from . import pictures, tiled
from .boards import Imported, check_size
from .documents import parsed
from .uploads import MOST_BYTES, Upload, quoted
from .uvtt import from_uvtt

ROW_TOLERANCE = 0.1
"""An image within this much of a whole number of rows is stretched to it."""

_MAPS = (".tmx", ".tmj", ".dd2vtt", ".uvtt", ".df2vtt")
_IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")


def import_map(upload: Upload, columns: int | None = None, name: str = "") -> Imported:
    """Raises Refused if it is no map, or is past a limit. `name` also picks a map in a zip."""
    if upload.data.startswith(b"PK"):
        files = unzipped(upload.data, MOST_BYTES)
        upload = Upload.among(files, _map_among(files, name))
    if pictures.is_image(upload.data):
        found = _from_image(upload, columns)
    else:
        found = _from_document(upload)
        if columns and columns != found.board.width:
            found.remarks.append("The file has its own grid, so the column count was not used.")
    title = name or PurePosixPath(upload.path).stem.replace("_", " ")
    title = "".join(filter(str.isprintable, " ".join(title.split())))[:LONGEST_NAME].strip()
    return found._replace(board=found.board.but(name=title or "Map"))


def _from_document(upload: Upload) -> Imported:
    document = parsed(upload)
    if document and "resolution" in document:
        return from_uvtt(document, upload)
    if document and "layers" in document:
        return tiled.to_board(tiled.read_tiled(document, upload))
    if document and "tilewidth" in document:
        raise Refused(f"{quoted(upload.path)} is a tileset. Put it in a zip along with its map.")
    raise Refused(
        f"{quoted(upload.path)} is not a map. Use an image (PNG, JPEG, WebP, GIF or BMP), "
        "Universal VTT, Tiled JSON or TMX, or a zip with one of those in it."
    )


def _from_image(upload: Upload, columns: int | None) -> Imported:
    if columns is None:
        raise Refused("An image needs a column count: say how many squares it is across.")
    image = pictures.opened(upload.data, upload.path)
    wide, high = pictures.upright_size(image, upload.path)
    down = columns * high / wide
    if round(down) and abs(down - round(down)) <= ROW_TOLERANCE:
        down = round(down)
    rows = math.ceil(down)
    check_size(columns, rows)
    remarks = []
    if rows != down:
        remarks.append(
            f"At {columns} columns the image is {down:.1f} squares high, so its last row is "
            "padded. If the grids do not line up, count the columns again."
        )
    picture = pictures.fitted(image, upload.path, columns, down)
    return Imported(Board(rows=[Terrain.OPEN * columns] * rows), picture, remarks)


def _map_among(files: Mapping[str, bytes], name: str) -> str:
    maps = [
        path
        for path, data in files.items()
        if path.lower().endswith(_MAPS)
        or (path.lower().endswith(".json") and (b'"layers"' in data or b'"resolution"' in data))
    ] or [path for path in files if path.lower().endswith(_IMAGES)]
    if not maps:
        raise Refused("That zip holds no map: no Tiled map, Universal VTT file or image. Add one.")
    if len(maps) == 1:
        return maps[0]
    if not name:
        raise Refused(
            f"That zip holds {len(maps)} maps, such as {quoted(maps[0])} and {quoted(maps[1])}. "
            "Give the name of the one that you want."
        )
    return choose(name, {path: path for path in maps}, "map in that zip")
