import base64
import gzip
import struct
import zlib

import pytest

from innkeep_content.importers.maps import Upload
from innkeep_content.importers.maps.tiled import read_tiled
from innkeep_content.importers.maps.tiled.cells import zstd
from innkeep_rules.grid import Door
from innkeep_rules.kernel import Refused
from tests.content.maps.making import (
    imported,
    object_layer,
    points,
    properties,
    tile_layer,
    tiled,
    tmx,
    zipped,
)

GIDS = [1, 0, 0, 0, 0x80000001, 1]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def packed(compression, data=struct.pack("<6I", *GIDS)):  # noqa: B008
    return base64.b64encode(PACKERS[compression](data)).decode()


def collision(data):
    return f'<layer name="Collision" width="3" height="2">{data}</layer>'


@pytest.mark.parametrize(
    "content",
    [
        tiled(tile_layer("collision", GIDS)),
        *(
            tiled(tile_layer("collision", GIDS) | {"data": packed(how), "compression": how})
            for how in PACKERS
        ),
        tmx(collision('<data encoding="csv">\n1,0,0,\n0,2147483649,1\n</data>')),
        tmx(collision("<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS) + "</data>")),
        *(
            tmx(collision(f'<data encoding="base64" compression="{how}">\n {packed(how)}\n</data>'))
            for how in PACKERS
        ),
    ],
    ids=range(11),
)
def test_every_encoding_gives_the_same_board(content):
    found = imported(content)

    assert (found.board.rows, found.picture) == (("#..", ".##"), None)


def test_a_groups_name_and_offset_reach_the_layers_inside_it():
    inner = {"type": "group", "offsety": 8, "layers": [tile_layer("a", [1, 0, 1, 0, 0, 0])]}
    walls = {"type": "group", "name": "Walls_2", "offsetx": 24, "layers": [inner], "visible": False}

    assert imported(tiled(walls, tile=(24, 8))).board.rows == ("...", ".#.")


def test_an_infinite_map_is_cut_to_its_tiles_and_its_objects_go_with_them():
    chunks = (
        '<chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>'
        '<chunk x="0" y="0" width="2" height="2">0,1,0,0</chunk>'
    )
    empty = '<layer name="later" width="30" height="20"><data encoding="csv"/></layer>'
    spawn = '<objectgroup><object type="spawn" x="8" y="-8"><point/></object></objectgroup>'
    body = collision(f'<data encoding="csv">{chunks}</data>') + empty + spawn

    board = imported(tmx(body, 'width="900" height="900" infinite="1"')).board

    assert (board.rows, board.start) == (("#..", "..#"), (1, 0))


def test_tiles_give_terrain_by_property_class_and_collision_shape():
    def shape(y):
        return {"objects": [{"x": 0, "y": y, "width": 16, "height": 6}]}

    tiles = [
        {"id": 0, "properties": properties(collides=True)},
        {"id": 1, "properties": properties(collides=False, difficult="true")},
        {"id": 2, "properties": properties(waterTag="lake")},
        {"id": 3, "properties": properties(terrain="Low cover")},
        {"id": 4, "class": "chasm"},
        {"id": 5, "objectgroup": shape(5)},
        {"id": 6, "objectgroup": shape(10)},
    ]
    ground = tile_layer("ground", [1, 2, 3, 4, 5, 6, 7, 3], width=8)
    bridges = tile_layer("Bridges", [9, 0, 0, 0, 0, 0, 0, 9], width=8)

    assert imported(tiled(ground, bridges, width=8, height=1, tiles=tiles)).board.rows == (
        "#,~o_#..",
    )


def test_shapes_fill_squares_and_lines_are_walls():
    things = object_layer(
        {"x": 0, "y": 0, "width": 32, "height": 16},
        {"x": 64, "y": 0, "width": 32, "height": 16, "rotation": 90},
        {"x": 0, "y": 32, "polygon": points((0, 0), (40, 0), (0, 40)), "type": "water"},
        {"x": 32, "y": 48, "width": 32, "height": 16, "ellipse": True, "name": "Difficult"},
        {"x": 32, "y": 0, "polyline": points((0, 0), (0, 32), (8, 40))},
        name="collision",
    )

    board = imported(tiled(things, width=4, height=4)).board

    assert board.rows == ("##.#", "...#", "~~..", "~.,,")
    assert board.walls == ((2, 0, 2, 2), (2, 2, 2.5, 2.5))


def test_a_doorway_is_cut_through_solid_squares_and_its_door_spans_them():
    secret = {"type": "door", "x": 16, "y": 16, "width": 16, "height": 16}
    thin = {"name": "Door", "x": 32, "y": 30, "width": 16, "height": 4}
    things = object_layer(secret | {"properties": properties(secret=True, locked=True)}, thin)

    board = imported(tiled(tile_layer("walls", [0, 1, 0] * 3), things, height=3)).board

    assert board.rows == (".#.", "...", ".#.")
    assert board.doors == (Door((1, 1, 1, 2), locked=True, secret=True), Door((2, 2, 3, 2)))


def test_an_object_takes_its_class_and_tile_from_its_template():
    files = {
        "maps/a.tmx": tmx(
            '<objectgroup><object template="../kit/rock.tx" x="16" y="32"/></objectgroup>',
            tileset='<tileset firstgid="1"/><tileset firstgid="7" source="../kit/set.tsx"/>',
        ),
        "kit/rock.tx": '<template><tileset firstgid="1" source="set.tsx"/>'
        '<object gid="2" width="32" height="16"/></template>',
        "kit/set.tsx": '<tileset tilewidth="16"><tile id="1" type="high cover"/></tileset>',
    }

    assert imported(zipped(files)).board.rows == ("...", ".OO")


def test_the_reader_keeps_what_a_fight_has_no_use_for():
    warp = {"name": "ferry", "type": "warp", "x": 32, "y": 16, "properties": properties(targetX=6)}
    document = tiled(
        tile_layer("tillable", [0, 2, 0, 0, 0, 0]),
        object_layer(warp),
        properties=properties(areaId="croft"),
        tiles=[{"id": 1, "properties": properties(soil="clay")}],
    )

    read = read_tiled(document, Upload("croft.json", b""))

    soil, (ferry,) = read.layers[0], read.layers[1].objects
    assert read.properties == {"areaId": "croft"}
    assert {square: tile.properties for square, tile in soil.tiles.items()} == {
        (1, 0): {"soil": "clay"}
    }
    assert (ferry.kind, ferry.outline, ferry.properties) == ("warp", ((2, 1),), {"targetX": 6})
    assert "left out: “ferry”" in imported(document).remarks[0]


BOMB = tile_layer("a", GIDS) | {"data": packed("zlib", bytes(10**6)), "compression": "zlib"}
SAME_SET_OVER_AND_OVER = {
    "a.tmj": tiled(tilesets=[{"source": "a.tsj"}] * 9),
    "a.tsj": {"name": "a" * 2**20},
}
WHOLE = {"type": "wall", "width": 3200, "height": 3200}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (tiled(orientation="hexagonal"), "is a hexagonal map"),
        (tiled(orientation="staggered"), "is a staggered map"),
        (tmx("").replace("orthogonal", "isometric"), "is an isometric map"),
        (tiled(width=201), "from 1 to 200"),
        (tiled(tile=(0, 16)), "tilewidth"),
        (tiled(infinite=True), "has no tiles"),
        (tiled(tile_layer("short", GIDS) | {"height": 3}), "“short” does not hold the 9 tiles"),
        (tiled(BOMB), "does not hold the 6 tiles"),
        (tiled(BOMB | {"width": 10**6}), "The most is 1,000,000"),
        (tiled(BOMB | {"compression": "lzma"}), "not zlib, gzip or zstd"),
        (tiled(tile_layer("a", GIDS), tilesets=[]), "tile 1, which is in no tileset"),
        (tiled(object_layer(*[WHOLE] * 26), width=200, height=200), "over 1,000,000 squares"),
        ('<!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>', "declares XML entities"),
        ('<tileset tilewidth="16"/>', "is a tileset"),
        (tiled(tile_layer("doors", [1] * 1200, width=40), width=40, height=30), "1,000 doors"),
        (tmx(f'<polygon points="{"1,1 " * 250_000}"/>'), "over 250,000 parts"),
        (zipped(SAME_SET_OVER_AND_OVER), "exceed 8 MiB"),
    ],
    ids=range(17),
)
def test_a_faulty_map_is_refused_with_its_fault(content, reason):
    with pytest.raises(Refused, match=reason):
        imported(content)
