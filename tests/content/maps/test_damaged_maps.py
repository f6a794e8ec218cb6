"""However a file is damaged, it gives a board that can be stored, or a refusal."""

import json
import random
import re

import pytest

from innkeep_rules.grid import Board
from innkeep_rules.kernel import Refused
from tests.content.maps.making import (
    as_bytes,
    imported,
    object_layer,
    points,
    properties,
    quartered,
    saved,
    tile_layer,
    tiled,
    tmx,
    uvtt,
    zipped,
)

ROUNDS = 120
ODD = [None, True, 0, -1, 1, 2, 0.5, 1e-9, 99_999, 2**31, 10**30, 1e308, float("nan"), "", "door"]
ODD += ["wall", "\ud800", "../a", "art.png", [], [[]], [0], {}, {"x": 1}, [{}], [{"x": 0, "y": 0}]]

BOX = {"x": 0, "y": 16, "width": 16, "height": 16, "rotation": 0, "name": "a", "template": ""}
TILED = tiled(
    tile_layer("ground", [1, 2, 1, 0, 1, 2**31 + 1], opacity=0.5, offsetx=3),
    {"type": "group", "name": "doors", "offsety": 1, "layers": [tile_layer("a", [0, 1, 0] * 2)]},
    {"type": "tilelayer", "chunks": [{"x": 1, "y": 1, "width": 1, "height": 1, "data": [1]}]},
    {"type": "imagelayer", "image": "art.png", "transparentcolor": "#ff0000", "offsetx": 0},
    object_layer(
        BOX | {"type": "door", "properties": properties(locked=True)},
        BOX | {"type": "spawn", "gid": 1},
        BOX | {"type": "water", "ellipse": True},
        BOX | {"type": "wall", "polygon": points((0, 0), (30, 0), (0, 30))},
        BOX | {"type": "door", "polyline": points((0, 0), (16, 0))},
    ),
    tiles=[{"id": 0, "properties": properties(terrain="gap"), "objectgroup": object_layer(BOX)}],
    infinite=False,
    backgroundcolor="#102030",
)
UVTT = uvtt(line_of_sight=[points((0, 0), (9, 1))], portals=[{"bounds": points((1, 1), (1, 2))}])
TMX = tmx(
    '<group name="walls"><layer width="3" height="2" opacity="1"><data encoding="csv">1,0,1,0,1,0'
    '</data></layer></group><objectgroup><object type="wall" x="1" y="2" gid="0"><properties>'
    '<property name="a" type="int" value="1"/></properties><polyline points="0,0 9,9"/></object>'
    "</objectgroup>",
    tileset='<tileset firstgid="1" tilewidth="16" tileheight="16" margin="0" spacing="0">'
    '<tileoffset x="0" y="0"/><image source="art.png" trans="00ff00"/><tile id="0"/></tileset>',
)
ART = saved(quartered(32, 16))


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def with_odd_values(document, chance):
    copy = json.loads(json.dumps(document))
    for holder, key in chance.sample(list(places_in(copy)), chance.randint(1, 2)):
        holder[key] = chance.choice(ODD)
    return copy


def with_odd_attribute(text, chance):
    start, end = chance.choice([found.span(1) for found in re.finditer('="(.*?)"', text)])
    return text[:start] + ascii(chance.choice(ODD)).strip("'") + text[end:]


def with_odd_bytes(data, chance):
    data = bytearray(as_bytes(data))
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data))
        data[at : at + chance.choice((1, 1, 1, 9))] = chance.randbytes(1)
    return bytes(data)


DAMAGE = {
    "tiled": lambda chance: zipped({"a.tmj": with_odd_values(TILED, chance), "art.png": ART}),
    "tmx": lambda chance: zipped({"a.tmx": with_odd_attribute(TMX, chance), "art.png": ART}),
    "uvtt": lambda chance: with_odd_values(UVTT, chance),
    "text": lambda chance: with_odd_bytes(chance.choice((TMX, TILED)), chance),
    "zip": lambda chance: with_odd_bytes(zipped({"a.tmx": TMX, "art.png": ART}), chance),
    "image": lambda chance: with_odd_bytes(
        saved(quartered(), chance.choice(("PNG", "JPEG", "WEBP", "GIF", "BMP"))), chance
    ),
}


def outcome_of(content):
    try:
        board, _, remarks = imported(content, columns=3)
    except Refused as refusal:
        assert str(refusal).encode()  # noqa: PT017  It must be fit to send.
        return "refused"
    assert Board.model_validate_json(board.model_dump_json()) == board
    assert all(remark.encode() for remark in remarks)
    return "read"


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_read_or_refused(kind):
    chance = random.Random(kind)

    assert {outcome_of(DAMAGE[kind](chance)) for _ in range(ROUNDS)} == {"read", "refused"}
