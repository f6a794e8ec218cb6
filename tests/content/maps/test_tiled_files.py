"""A Tiled map's art and tilesets: where they may come from, and how they are drawn."""

import pytest
from PIL import Image

from innkeep_content.importers.maps import Upload, import_map
from innkeep_rules.kernel import Refused
from tests.content.maps.making import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    as_bytes,
    colour_at,
    image_file,
    imported,
    object_layer,
    properties,
    quartered,
    saved,
    tile_layer,
    tiled,
    tmx,
    zipped,
)

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
BLACK = (0, 0, 0)
ROCK = {"tilewidth": 16, "tiles": [{"id": 0, "properties": properties(collides=True)}]}


def with_art(document, art=None, **more):
    return imported(zipped({"map.tmj": document, "art.png": saved(art or quartered()), **more}))


def using(source):
    listed = [{"firstgid": 1, "source": str(source)}]
    return tiled(tile_layer("a", [1], width=1), width=1, height=1, tilesets=listed)


@pytest.mark.parametrize(
    ("flips", "top"),
    [
        (0, (RED, GREEN)),
        (ACROSS, (GREEN, RED)),
        (DOWN, (BLUE, WHITE)),
        (DIAGONAL, (RED, BLUE)),
        (DIAGONAL | ACROSS, (BLUE, RED)),  # A quarter turn clockwise.
        (DIAGONAL | DOWN, (GREEN, WHITE)),
    ],
)
def test_tiles_are_flipped_as_tiled_flips_them(flips, top):
    found = with_art(tiled(tile_layer("ground", [0, 0, 0, 0, 1 | flips, 0])))

    assert (colour_at(found, 1.25, 1.25), colour_at(found, 1.75, 1.25)) == top


def test_a_sheet_is_cut_by_its_margin_and_spacing_and_its_key_colour_shows_through():
    sheet = Image.new("RGB", (38, 20), WHITE)
    sheet.paste(RED, (2, 2, 18, 18))
    sheet.paste(GREEN, (20, 2, 36, 10))
    layer = '<layer width="3" height="2"><data encoding="csv">{},0,0,0,0,0</data></layer>'
    files = {
        "maps/a.tmx": tmx(
            layer.format(1) + layer.format(2),
            tileset='<tileset firstgid="1" source="..\\sets\\a.tsx"/>',
        ),
        "sets/a.tsx": '<tileset tilewidth="16" tileheight="16" margin="2" spacing="2">'
        '<image source="art/a.png" trans="ffffff"/></tileset>',
        "sets/art/a.png": saved(sheet),
        "maps/art/a.png": image_file((38, 20), BLUE),
    }

    found = imported(zipped(files))

    assert [colour_at(found, 0.5, y) for y in (0.1, 0.9, 1.5)] == [GREEN, RED, BLACK]


def test_markers_hidden_layers_and_secret_doors_are_not_drawn():
    door = {"gid": 1, "x": 32, "y": 16, "type": "door", "properties": properties(secret=True)}
    found = with_art(
        tiled(
            tile_layer("collision", [1, 0, 0, 0, 0, 0]),
            tile_layer("notes", [0, 1, 0, 0, 0, 0], visible=False),
            object_layer(door, {"gid": 1, "x": 0, "y": 16, "rotation": 90}),
        )
    )

    assert [colour_at(found, x + 0.25, 0.25) for x in range(3)] == [BLACK] * 3
    assert colour_at(found, 0.25, 1.25) == BLUE


def test_an_image_layer_is_drawn_at_its_offset_and_an_absent_one_is_named():
    layers = ({"type": "imagelayer", "image": name, "offsetx": 16} for name in ("art.png", "b.png"))

    found = with_art(tiled(*layers), quartered(32, 32))

    assert [colour_at(found, x + 0.5, 0.5) for x in range(3)] == [BLACK, RED, GREEN]
    assert found.remarks == ["The picture lacks “b.png”."]


def test_art_that_would_take_too_long_to_draw_is_refused():
    giant = {"gid": 1, "x": 0, "y": 0, "width": 10**6, "height": 10**6}

    with pytest.raises(Refused, match="too much art"):
        with_art(tiled(object_layer(giant)))


def test_a_zip_that_was_flattened_still_gives_its_tileset():
    files = {"a.tmj": using("C:/Users/me/sets/Rock.tsj"), "rock.tsj": ROCK}

    assert imported(zipped(files)).board.rows == ("#",)


def test_on_disk_a_map_reaches_its_own_folder_downwards_and_no_further(tmp_path):
    folder, outside = tmp_path / "maps", tmp_path / "rock.tsj"
    (folder / "sets").mkdir(parents=True)
    for file in (outside, folder / "sets/rock.tsj"):
        file.write_bytes(as_bytes(ROCK))
    (folder / "link.tsj").symlink_to(outside)

    def read(source):
        (folder / "a.tmj").write_bytes(as_bytes(using(source)))
        return import_map(Upload.on_disk(folder / "a.tmj"))

    assert read("sets/rock.tsj").board.rows == ("#",)
    for source in ("../rock.tsj", "sets/../../rock.tsj", outside, "link.tsj", "sets", "a\0"):
        found = read(source)
        assert found.board.rows == (".",)
        assert "any walls marked there are missing" in found.remarks[0]


def test_an_upload_never_reaches_the_disk(tmp_path, monkeypatch):
    (tmp_path / "rock.tsj").write_bytes(as_bytes(ROCK))
    monkeypatch.chdir(tmp_path)

    for source in ("rock.tsj", tmp_path / "rock.tsj"):
        assert imported(using(source)).board.rows == (".",)
        assert imported(zipped({"a.tmj": using(source)})).board.rows == (".",)
