"""Small map files, written out for the tests."""

import base64
import io
import json
import zipfile

from PIL import Image

from innkeep_content.importers.maps import Upload, import_map

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def image_file(size, colour=RED, kind="PNG", **options):
    return saved(Image.new("RGB", size, colour), kind, **options)


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def quartered(width=16, height=16):
    """Red and green above blue and white."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return image.resize((width, height), Image.Resampling.NEAREST)


def colour_at(found, x, y):
    """At a point in squares, to the nearest pure colour."""
    image = Image.open(io.BytesIO(found.picture))
    side = image.width / found.board.width
    return tuple(255 * (part > 127) for part in image.getpixel((int(x * side), int(y * side))))


def as_bytes(content):
    if isinstance(content, dict):
        content = json.dumps(content)
    return content.encode() if isinstance(content, str) else content


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, as_bytes(content))
    return file.getvalue()


def imported(content, path="map", **options):
    return import_map(Upload(path, as_bytes(content)), **options)


def tile_layer(name, data, width=3, **more):
    size = {"width": width, "height": len(data) // width}
    return {"type": "tilelayer", "name": name, "data": data, **size, **more}


def object_layer(*objects, name="things", **more):
    return {"type": "objectgroup", "name": name, "objects": objects, **more}


def properties(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def tiled(*layers, width=3, height=2, tile=(16, 16), **more):
    sheet = {"firstgid": 1, "image": "art.png", "tilewidth": 16, "tileheight": 16, "columns": 2}
    return {
        "orientation": "orthogonal",
        "width": width,
        "height": height,
        "tilewidth": tile[0],
        "tileheight": tile[1],
        "tilesets": [sheet | {"tiles": more.pop("tiles", [])}],
        "layers": layers,
        **more,
    }


def tmx(body, attributes='width="3" height="2"', tileset='<tileset firstgid="1"/>'):
    grid = 'orientation="orthogonal" tilewidth="16" tileheight="16"'
    return f'<?xml version="1.0"?>\n<map {grid} {attributes}>{tileset}{body}</map>'


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def uvtt(size=(4, 3), origin=(0, 0), **more):
    corner, extent = points(origin, size)
    image = base64.b64encode(saved(quartered(40, 30))).decode()
    return {"resolution": {"map_origin": corner, "map_size": extent}, "image": image, **more}
