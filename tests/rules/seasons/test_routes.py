import pytest

from innkeep_bot.painting import Scene
from innkeep_bot.painting.easel import paint
from innkeep_content import over_built_in
from innkeep_rules.kernel import Refused, Rules
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems import areas, world
from tests import glebe, realm
from tests.glebe import thing, tiled, warp
from tests.rules.seasons.farmstead import Farmstead

STILE, PUNT = "acre/1", "acre/2"


def test_a_warp_lands_on_its_tile_and_a_teleport_on_the_spawn(farm):
    farm.go("Mira", "barn")
    assert farm.place() == ("Barn", (1, 0))
    farm.go("Mira", "acre")
    assert farm.place() == ("Acre", (4, 0))

    farm.gm(world.Teleport(targets=["Mira"], room="copse"))

    assert farm.place() == ("Copse", (2, 0))


@pytest.mark.parametrize("tap", [world.Go(room="copse"), areas.TakeWarp(warp=PUNT)])
def test_a_locked_route_moves_no_one(farm, tap):
    with pytest.raises(Refused, match="Repairs needed"):
        farm.tap("Mira", tap)

    assert farm.place() == ("Acre", (3, 0))


def test_players_share_the_repairs_and_none_gives_more_than_is_needed(farm):
    farm.explorer("Odo")
    farm.give("Leek")
    farm.give("Leek", 5, "Odo")
    gift = areas.Contribute(warp=PUNT, item="leek")
    farm.tap("Mira", gift)
    with pytest.raises(Refused, match="has none"):
        farm.tap("Mira", gift)

    farm.tap("Odo", gift)
    farm.tap("Mira", areas.TakeWarp(warp=PUNT))

    assert farm.bag("Odo")["Leek"] == 4
    assert farm.place() == ("Barn", (2, 1))


def test_coin_opens_an_exit(farm):
    farm.give("5 gp")
    farm.tap("Mira", areas.Contribute(warp=STILE))

    assert farm.go("Mira", "copse").name == "Copse"
    assert farm.bag("Mira")["cp"] == 200


def changed(folder, **maps):
    documents = glebe.documents() | {f"maps/{name}.json": each for name, each in maps.items()}
    pack = realm.write(folder, glebe.files(documents))
    return Rules(REGISTRY, over_built_in([pack]).catalogue)


def copse(*warps):
    return tiled("copse", ["....."], thing("spawn", "default", 2, 0), *warps)


def test_travel_goes_round_a_locked_route_and_its_exit_does_not(tmp_path):
    out, gap = warp("Out", 0, 0, "acre", 4, 0), warp("Gap", 3, 0, "copse", 3, 0)
    barn = tiled("barn", ["....", "...."], thing("spawn", "default", 1, 1), out, gap)
    wood = copse(warp("Stile", 0, 0, "acre", 0, 1), warp("Gap", 4, 0, "barn", 2, 0))
    farm = Farmstead(changed(tmp_path, barn=barn, copse=wood))
    for room in ("acre", "barn", "copse", "acre"):
        farm.gm(world.Teleport(targets=["Mira"], room=room))

    with pytest.raises(Refused, match="Repairs needed"):
        farm.go("Mira", "copse")
    farm.tap("Mira", world.Go(room="copse", any_way=True))

    assert farm.place() == ("Copse", (3, 0))


def test_a_route_is_open_at_an_end_that_asks_for_no_more_than_was_given(tmp_path):
    stile = warp("Stile", 0, 0, "acre", 0, 1, locked=True, repairGold=1)
    farm = Farmstead(changed(tmp_path, copse=copse(stile)))
    farm.gm(world.Teleport(targets=["Mira"], room="acre"))
    farm.give("2 gp")
    farm.tap("Mira", areas.Contribute(warp=STILE))
    farm.gm(world.Teleport(targets=["Mira"], room="copse"))

    assert farm.go("Mira", "acre").name == "Acre"


def test_nobody_walks_through_a_wall_or_by_another_areas_card(farm):
    farm.gm(world.Teleport(targets=["Mira"], room="copse"))

    with pytest.raises(Refused, match="no way there"):
        farm.tap("Mira", areas.WalkTo(point="copse/0"))
    with pytest.raises(Refused, match="not here"):
        farm.tap("Mira", areas.TakeWarp(warp="acre/0"))


def test_each_season_has_its_own_picture(farm):
    pictures = set()
    for _ in range(4):
        farm.sleep(28)
        farm.look("Mira", page="map")
        pictures.add(paint(Scene(farm.last(areas.AreaShown).view)).data)

    assert len(pictures) == 4
