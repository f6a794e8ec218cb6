import pytest

from innkeep_content import ContentError, over_built_in
from innkeep_rules.systems.areas import AREAS
from innkeep_rules.systems.world import ROOMS
from tests import glebe, realm
from tests.glebe import thing, tiled, warp

SPAWN, OUT = thing("spawn", "default", 1, 1), warp("Out", 0, 0, "acre", 4, 0)


def load(folder, **changes):
    documents = glebe.documents() | {f"maps/{name}.json": each for name, each in changes.items()}
    return over_built_in([realm.write(folder, glebe.files(documents))]).catalogue


def barn(*objects, rows=("...:", "...."), **values):
    return tiled("barn", rows, *objects, **values)


def with_ground(**fields):
    document = barn(SPAWN, OUT)
    document["layers"][0] |= fields
    return document


def test_a_map_is_an_area_and_a_room_and_its_bridge_is_dry(tmp_path):
    catalogue = load(tmp_path, barn=barn(SPAWN, OUT, climate="wet-dry", springPalette="fresh"))
    area, room = catalogue[AREAS]["acre"], catalogue[ROOMS]["acre"]

    assert (area.rows[2], area.waters) == ("...a=a", {"a": "pond"})
    assert (room.exits, room.tags, room.home) == (
        {"Door": "barn", "Stile": "copse"},
        ("bed",),
        True,
    )
    assert area.palette("winter") == "snow"
    palettes = map(catalogue[AREAS]["barn"].palette, ("spring", "summer", "winter"))
    assert list(palettes) == ["fresh", "wet", "dry"]


MERE = """<map width="3" height="1" tilewidth="16" tileheight="16" orientation="orthogonal">
  <properties><property name="areaId" value="mere"/></properties>
  <tileset firstgid="1" source="../tiles/land.tsx"/>
  <layer name="ground" width="3" height="1"><data encoding="csv">1,1,2</data></layer>
  <objectgroup><object name="default" type="spawn" x="0" y="0"/></objectgroup>
</map>"""
LAND = """<tileset tilewidth="16" tileheight="16" tilecount="2">
  <tile id="1"><properties><property name="waterTag" value="pond"/></properties></tile>
</tileset>"""


def saved_apart(suffix, tileset_suffix):
    document = tiled("mere", ["..~"], thing("spawn", "default", 0, 0))
    tileset = document["tilesets"][0] | {"type": "tileset", "tilewidth": 16, "tileheight": 16}
    document["tilesets"] = [{"firstgid": 1, "source": f"land.{tileset_suffix}"}]
    return glebe.files({f"mere.{suffix}": document, f"land.{tileset_suffix}": tileset})


@pytest.mark.parametrize(
    "files",
    [
        {"maps/mere.tmx": MERE, "tiles/land.tsx": LAND},
        saved_apart("tmj", "tsj"),
        saved_apart("json", "json"),
    ],
)
def test_a_map_loads_as_tiled_saves_it(tmp_path, files):
    area = over_built_in([realm.write(tmp_path, files)]).catalogue[AREAS]["mere"]

    assert (area.rows, area.waters) == (("..a",), {"a": "pond"})


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"mere.tmx": MERE}, "mere.tmx: it came without “../tiles/land.tsx”"),
        ({"mere.tmx": MERE[:50]}, "mere.tmx: .* is damaged"),
        ({"mere.tmx": ""}, "mere.tmx: not a file of Tiled's"),
    ],
)
def test_a_map_that_cannot_be_read_is_refused_by_name(tmp_path, files, fault):
    with pytest.raises(ContentError, match=fault):
        over_built_in([realm.write(tmp_path, files)])


@pytest.mark.parametrize(
    ("document", "fault"),
    [
        (with_ground(data=[1] * 7), "does not hold the 8 tiles"),
        (with_ground(width=2, height=4), "not the size of the map"),
        (with_ground(data=[3] * 8), "tile 3, which is in no tileset"),
        (with_ground(name="floor"), "layer named ground"),
        (barn(SPAWN, OUT, rows=["." * 65] * 2), "64 tiles a side"),
        (barn(SPAWN, OUT, areaId=None), "needs the property areaId"),
        (barn(OUT), "one spawn object named default, and has 0"),
        (barn(SPAWN, SPAWN, OUT), "and has 2"),
        (barn(SPAWN, OUT, rows=["....", ".#.."]), "spawn is on B2, where nobody can walk"),
        (barn(SPAWN, OUT, thing("poi", "bin", 4, 0)), "“Bin” lies outside the map"),
        (barn(SPAWN, OUT, rows=["#...", "...."]), "“Out” lies where nobody can walk"),
        (barn(SPAWN, warp("Out", 0, 0, "acre", 9, 0)), "“Out” lands outside the map"),
        (barn(SPAWN, warp("Out", 0, 0, "acre", 3, 2)), "lands on D3, where nobody can walk"),
        (barn(SPAWN, warp("Out", 0, 0, "acre", 5, 0)), "on the warp “Door”, which would bounce"),
        (barn(SPAWN, warp("Out", 0, 0, "acer", 4, 0)), "no room “acer”; did you mean acre"),
        (barn(SPAWN), "“Door” has no return warp in Barn"),
        (barn(SPAWN, thing("warp", "Out", 0, 0)), "needs the property targetAreaId"),
        (barn(SPAWN, warp("Out", 0, 0, "acre", 4, 0, repairItems="3 tar")), "no item “tar”"),
        (barn(SPAWN, thing("warp", "Out", 0, 0, targetAreaId="acre", targetX=4)), "and targetY"),
        (barn(SPAWN, warp("O" * 31, 0, 0, "acre", 4, 0)), "warps.0.label: it can have 30"),
        (barn(SPAWN, OUT, climate="polar"), "climate: it cannot be “polar”"),
        ({"id": "okra", "days": 3}, "no item “okra”"),
        ([{"id": "down", "days": 3}] * 2, "crops.down is here twice"),
        ([{"id": "down", "days": 3}, 4], 'needs an "id"'),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_fault_is_named(tmp_path, document, fault):
    with pytest.raises(ContentError) as error:
        load(tmp_path, barn=document)

    assert fault in "\n".join(error.value.faults)
