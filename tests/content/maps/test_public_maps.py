"""Maps that other people made. What each should give is worked out here from its JSON."""

import json
import math
from itertools import pairwise
from pathlib import Path

import pytest

from innkeep_content.importers.maps import Upload, import_map
from innkeep_rules.kernel import Refused

SHARED = Path(__file__).parents[4] / "shared"
pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


def read(path):
    file = SHARED / path
    return import_map(Upload.on_disk(file)), json.loads(file.read_bytes())


def solid(board):
    return [terrain == "#" for terrain in "".join(board.rows)]


@pytest.mark.parametrize(
    "folder", ["all_layer_types", "b64_gzip", "b64_zlib", "b64_zstd", "infinite_map"]
)
def test_pytiled_parsers_maps_are_8_by_6_and_open(folder):
    found, _ = read(f"data/tiled/{folder}/map.json")

    assert (found.board.rows, found.board.walls, found.picture) == (("." * 8,) * 6, (), None)


def test_a_tileset_in_a_folder_below_gives_its_collision_shape():
    found, _ = read("data/tiled/external_tileset_dif_dir/map.json")

    # The layer begins 4, 3, 2, 1, and the shape is on the tile that is numbered 2.
    assert found.board.rows == ("..#.....", *["." * 8] * 5)


def test_the_hexagonal_map_is_refused_by_name():
    with pytest.raises(Refused, match="hexagonal"):
        read("data/tiled/hexagonal/map.json")


def test_tuxemon_towns_walls_are_its_tiles_that_collide():
    found, source = read("data/tiled/tuxemon-town.json")

    collides = {"name": "collides", "type": "bool", "value": True}
    tiles = source["tilesets"][0]["tiles"]
    blocking = {tile["id"] + 1 for tile in tiles if collides in tile.get("properties", ())}
    stacks = zip(*(layer["data"] for layer in source["layers"][:3]), strict=True)
    assert (found.board.width, found.board.height, found.board.start) == (40, 40, (11, 38))
    assert solid(found.board) == [not blocking.isdisjoint(stack) for stack in stacks]


@pytest.mark.parametrize("area", ["croft", "village"])
def test_a_farm_areas_walls_are_its_collision_layer(area):
    found, source = read(f"samples/farm/maps/{area}.json")

    layers = {layer["name"]: layer.get("data") for layer in source["layers"]}
    assert (found.board.width, found.board.height, found.board.start) == (8, 6, (4, 2))
    assert solid(found.board) == [bool(gid) for gid in layers["collision"]]
    assert "".join(found.board.rows).count("~") == sum(
        gid == 2 and not wall
        for gid, wall in zip(layers["ground"], layers["collision"], strict=True)
    )


def test_a_webp_export_with_no_walls():
    found, _ = read("data/uvtt/azheim-meeting.dd2vtt")

    assert (found.board.rows, found.board.walls, found.remarks) == (("." * 8,) * 8, (), [])
    assert found.picture


def test_the_red_tower_is_the_part_of_a_larger_drawing_that_begins_at_its_origin():
    found, source = read("data/uvtt/red-tower-base.dd2vtt")

    board, lengths = found.board, {}
    for line in source["line_of_sight"]:
        for a, b in pairwise((point["x"] - 2, point["y"] - 12) for point in line):
            along = [(step + 0.5) / 200 for step in range(200)]
            places = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for t in along]
            inside = sum(0 <= x <= 10 and 0 <= y <= 12 for x, y in places) / 200
            lengths[a, b] = inside * math.dist(a, b)
    assert (board.width, board.height) == (10, 12)
    assert sum(math.dist(wall[:2], wall[2:]) for wall in board.walls) == pytest.approx(
        sum(lengths.values()), abs=0.1
    )
    assert (5, 0, 5, 2) in board.walls
    middles = {((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1, x2, y2), *_ in board.doors}
    assert middles == {(2, 4.5), (4.5, 2), (5.5, 2), (8, 4.5)}
