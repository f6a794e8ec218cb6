"""What a map's tile numbers and templates stand for, from inside it or from files beside it."""

from bisect import bisect_right
from typing import NamedTuple, TypeVar

from shapely import Polygon, contains_xy

from innkeep_content.importers.maps.documents import Part, checked, parsed
from innkeep_content.importers.maps.uploads import MOST_BYTES, Upload, quoted
from innkeep_rules.kernel import Refused

from . import schema
from .model import Art, Sheet, Tile
from .shapes import is_closed, outline_of

NUMBER = 2**28 - 1
"""The bits of a tile's number. Those above say how it is flipped."""
MOST_TILESETS = 200
"""Limit on map files: tilesets of a Tiled map."""
MOST_DIFFERENT = 50_000
"""Limit on map files: different tiles in a Tiled map."""
MOST_PARSED = 8 * 2**20
"""Limit on map files: a Tiled map's tilesets and templates, in bytes."""

P = TypeVar("P", bound=Part)


class _Set(NamedTuple):
    first: int
    file: Upload
    """The one that its images' paths start from."""
    data: schema.Tileset
    tiles: dict[int, schema.Tile]


class Tilesets:
    def __init__(self, listed: list[schema.Tileset], upload: Upload) -> None:
        if len(listed) > MOST_TILESETS:
            raise Refused(
                f"That map has {len(listed):,} tilesets. The most is {MOST_TILESETS}."
                " Remove those that it does not use."
            )
        self.absent: list[str] = []
        self._upload = upload
        self._bytes_read = self._bytes_parsed = 0
        self._sets = [self._load(each) for each in sorted(listed, key=lambda s: s.firstgid)]
        self._tiles: dict[int, Tile] = {}
        self._arts: dict[tuple[str, str | None], Art] = {}
        self._templates: dict[str, schema.Object] = {}

    def tile(self, gid: int) -> Tile:
        if gid not in self._tiles:
            if len(self._tiles) >= MOST_DIFFERENT:
                raise Refused(f"That map uses over {MOST_DIFFERENT:,} different tiles. Split it.")
            plain = gid & NUMBER
            self._tiles[gid] = (
                self._find(gid) if gid == plain else self.tile(plain)._replace(gid=gid)
            )
        return self._tiles[gid]

    def art(self, reference: str, see_through: str | None, origin: Upload | None = None) -> Art:
        origin = origin or self._upload
        key = origin.path_to(reference), see_through
        if key not in self._arts:
            self._arts[key] = Art(reference, self._fetch(reference, origin), see_through)
        return self._arts[key]

    def completed(self, item: schema.Object) -> schema.Object:
        """An object with what it leaves to its template."""
        if not item.template:
            return item
        if item.template not in self._templates:
            self._templates[item.template] = self._template(item.template)
        base = self._templates[item.template]
        own = {field: getattr(item, field) for field in item.model_fields_set}
        return base.model_copy(update=own | {"properties": base.properties | item.properties})

    def _fetch(self, reference: str, origin: Upload) -> Upload | None:
        file = origin.beside(reference)
        self._bytes_read += len(file.data) if file else 0
        if self._bytes_read > MOST_BYTES:
            raise Refused(
                f"The files that this map uses come to over {MOST_BYTES >> 20} MiB."
                " Shrink its images, or leave them out."
            )
        return file

    def _read(self, kind: type[P], reference: str) -> tuple[P, Upload] | None:
        if not (file := self._fetch(reference, self._upload)):
            self.absent.append(reference)
            return None
        self._bytes_parsed += len(file.data)
        if self._bytes_parsed > MOST_PARSED:
            raise Refused(
                f"That map's tilesets and templates exceed {MOST_PARSED >> 20} MiB."
                " Remove those that it does not use."
            )
        return checked(kind, parsed(file), file), file

    def _load(self, listed: schema.Tileset) -> _Set:
        external = self._read(schema.Tileset, listed.source) if listed.source else None
        data, file = external or (listed, self._upload)
        return _Set(listed.firstgid, file, data, {tile.id: tile for tile in data.tiles})

    def _template(self, reference: str) -> schema.Object:
        if not (found := self._read(schema.Template, reference)):
            return schema.Object()
        template, file = found
        item, own = template.object, template.tileset
        # Its tile is numbered from its own tileset, which the map lists under another number.
        source = own and file.beside(own.source)
        same = [each for each in self._sets if source and each.file.path == source.path]
        gid = item.gid - own.firstgid + same[0].first if item.gid and own and same else 0
        return item.model_copy(update={"gid": max(gid, 0)})

    def _find(self, gid: int) -> Tile:
        index = bisect_right(self._sets, gid, key=lambda each: each.first) - 1
        if index < 0:
            raise Refused(
                f"{quoted(self._upload.path)} uses tile {gid}, which is in no tileset."
                " Paint over it in Tiled."
            )
        first, file, data, tiles = self._sets[index]
        number = gid - first
        own = tiles.get(number) or schema.Tile(id=0)
        if data.image:
            corner = data.margin, data.margin
            sheet = Sheet(data.tilewidth, data.tileheight, data.columns, corner, data.spacing)
        else:
            sheet = Sheet(own.width, own.height, corner=(own.x, own.y))
        image = data.image or own.image
        return Tile(
            gid,
            self.art(image, data.transparentcolor, file) if image else Art("", None),
            own.kind,
            data.tileproperties.get(number) or own.properties,
            _collides(own, (own.width or data.tilewidth) / 2, (own.height or data.tileheight) / 2),
            sheet,
            number if data.image else 0,
            (data.tileoffset.x, data.tileoffset.y),
            data.objectalignment,
            number in tiles or not 0 < data.tilecount <= number,
        )


def _collides(tile: schema.Tile, x: float, y: float) -> bool:
    shapes = filter(is_closed, tile.objectgroup.objects if tile.objectgroup else ())
    return any(contains_xy(Polygon(outline_of(shape)), x, y) for shape in shapes)
