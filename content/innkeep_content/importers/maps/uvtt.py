"""Universal VTT, as Dungeondraft, Dungeon Alchemist and DungeonFog export it."""

import base64
import math
from collections.abc import Iterable

from pydantic import Field

from innkeep_rules.grid import Board, Door, Terrain, Wall
from innkeep_rules.kernel import Refused

from . import pictures
from .boards import DIGITS, Imported, check_size, segments, walled
from .documents import Part, Vertex, checked
from .uploads import Upload, quoted


class Resolution(Part):
    map_origin: Vertex = Vertex(x=0, y=0)
    """Where the exported part begins. Walls are measured from the corner of the whole drawing."""
    map_size: Vertex


class Portal(Part):
    bounds: tuple[Vertex, Vertex]
    closed: bool = True


class Export(Part):
    resolution: Resolution
    line_of_sight: list[list[Vertex]] = Field(default=[], fail_fast=True)
    objects_line_of_sight: list[list[Vertex]] = Field(default=[], fail_fast=True)
    portals: list[Portal] = Field(default=[], fail_fast=True)
    lights: list[object] = []
    image: str = ""


def from_uvtt(document: object, upload: Upload) -> Imported:
    export = checked(Export, document, upload)
    origin, size = export.resolution.map_origin, export.resolution.map_size
    across, down = round(size.x, DIGITS), round(size.y, DIGITS)
    columns, rows = math.ceil(across), math.ceil(down)
    check_size(columns, rows)

    def walls(line: Iterable[Vertex]) -> list[Wall]:
        return segments((point.x - origin.x, point.y - origin.y) for point in line)

    lines = export.line_of_sight + export.objects_line_of_sight
    board, remarks = walled(
        Board(rows=[Terrain.OPEN * columns] * rows),
        [wall for line in lines for wall in walls(line)],
        [
            Door(wall, open=not each.closed)
            for each in export.portals
            for wall in walls(each.bounds)
        ],
    )
    if export.lights:
        remarks.append(f"Its lights ({len(export.lights)}) are left out.")
    if not export.image:
        return Imported(board, None, [*remarks, "It has no image, so it is in plain colours."])
    image = pictures.opened(_image_of(export, upload), upload.path)
    picture = pictures.fitted(image, upload.path, across, down)
    return Imported(board, picture, remarks)


def _image_of(export: Export, upload: Upload) -> bytes:
    try:
        return base64.b64decode(export.image.rpartition(",")[2])  # Some tools write a data URL.
    except ValueError as error:
        raise Refused(
            f"The image in {quoted(upload.path)} is not base64. Export it again."
        ) from error
