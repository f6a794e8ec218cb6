import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image

from innkeep_rules.grid import Door
from innkeep_rules.kernel import Refused
from tests.content.maps.making import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    colour_at,
    image_file,
    imported,
    points,
    quartered,
    saved,
    uvtt,
    zipped,
)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_an_images_rows_follow_from_its_columns(kind):
    found = imported(saved(quartered(300, 201), kind), "Old_mill.x", columns=6)

    assert (found.board.name, found.board.rows) == ("Old mill", ("......",) * 4)
    assert Image.open(io.BytesIO(found.picture)).size == (300, 200)
    assert (colour_at(found, 2.8, 1.8), colour_at(found, 3.2, 2.2)) == (RED, WHITE)
    assert found.remarks == []


def test_a_part_row_is_padded_so_that_squares_stay_square():
    found = imported(image_file((200, 125), GREEN), columns=4)

    assert found.board.height == 3
    assert (colour_at(found, 1, 2.4), colour_at(found, 1, 2.6)) == (GREEN, (0, 0, 0))
    assert "2.5 squares high" in found.remarks[0]


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Home address"
    photo = saved(quartered(200, 100), "JPEG", exif=exif, comment="Home address")

    found = imported(photo, columns=2)

    assert found.board.height == 4
    assert (colour_at(found, 0.5, 0.5), colour_at(found, 1.5, 0.5)) == (BLUE, RED)
    assert b"Home address" not in found.picture


def test_sixteen_bit_grey_keeps_its_shade():
    found = imported(saved(Image.new("I;16", (20, 20), 20_000)), columns=1)

    assert Image.open(io.BytesIO(found.picture)).getpixel((5, 5)) == (78, 78, 78)


def test_a_large_image_is_scaled_down():
    found = imported(image_file((6000, 60)), columns=100)

    assert Image.open(io.BytesIO(found.picture)).size == (3200, 32)


def claiming(width, height):
    """A PNG whose header gives a size, with almost nothing behind it."""
    real, header = image_file((1, 1)), b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)
    return real[:12] + header + struct.pack(">I", zlib.crc32(header)) + real[33:]


@pytest.mark.parametrize(
    ("content", "columns", "reason"),
    [
        (image_file((9, 9)), None, "needs a column count"),
        (image_file((9, 9)), 201, "201 by 201 squares. Each side can be from 1 to 200"),
        (image_file((1, 900)), 1, "1 by 900"),
        (claiming(60_000, 60_000), 10, "50 million pixels"),
        (image_file((99, 99))[:-60], 3, "damaged"),
        (b"", 3, "not a map"),
        ("<svg/>", 3, "not a map"),
        ({"name": "Mira"}, None, "not a map"),
        ('{"resolution": ', None, "damaged: Expecting value: line 1"),
        ('{"a":' * 200_000, None, "nested too deeply"),
        ('{"a": [' + "[]," * 250_000 + "0]}", None, "over 250,000 parts"),
        (uvtt(size=(4, 201)), None, "from 1 to 200"),
        (uvtt(size=(4, float("nan"))), None, "resolution.map_size.y"),
        (uvtt(image="AAAA"), None, "is not a PNG"),
        (uvtt(portals=[{"bounds": points((0, 0), (1, 0))}] * 1001), None, "1,001 doors"),
        (zipped({"notes.txt": "hello"}), None, "holds no map"),
        (zipped({"a.uvtt": uvtt(), "b.uvtt": uvtt()}), None, "holds 2 maps"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_what_cannot_be_a_map_is_refused_with_the_reason(content, columns, reason):
    with pytest.raises(Refused, match=reason):
        imported(content, columns=columns)


def test_a_name_picks_one_of_a_zips_maps():
    both = zipped({"inn/cellar.uvtt": uvtt(size=(2, 2)), "inn/attic.dd2vtt": uvtt(size=(5, 1))})

    assert imported(both, name="Attic").board.rows == (".....",)


def test_universal_vtt_is_moved_to_its_origin_and_cut_to_its_edges():
    found = imported(
        uvtt(
            origin=(10, 20),
            line_of_sight=[points((11, 20), (11, 21), (11, 21), (19, 21)), points((0, 0), (1, 1))],
            objects_line_of_sight=[points((12.5, 22), (13, 22.5))],
            portals=[
                {"bounds": points((11, 21), (11, 22)), "closed": True},
                {"bounds": points((11, 22), (11, 23)), "closed": False},
            ],
        )
    )

    assert found.board.walls == ((1, 0, 1, 1), (1, 1, 4, 1), (2.5, 2, 3, 2.5))
    assert found.board.doors == (Door((1, 1, 1, 2)), Door((1, 2, 1, 3), open=True))
    assert found.remarks == ["Left out, as they lie beyond the map's edges: lengths of wall (1)."]
    assert colour_at(found, 3, 1) == GREEN


def test_universal_vtt_may_have_no_image_and_part_squares():
    found = imported(uvtt(size=(2.5, 1), image=None, portals=None))

    assert (found.board.rows, found.picture) == (("...",), None)
