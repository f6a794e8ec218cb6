import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import mines, vitals, world


@pytest.fixture
def pit(town):
    """Mira is on the first floor, and has beaten its mole."""
    town.tap("Mira", mines.Descend(mine="town.pit"))
    with pytest.raises(Refused, match="must be beaten"):
        town.tap("Mira", mines.Dig())
    town.until(world.Beaten)
    return town


def dig_out(pit):
    pit.look("Mira")
    finds = []
    while pit.last(mines.SeamShown).veins:
        pit.tap("Mira", mines.Dig())
        finds.append(pit.last(mines.Dug))
    return finds


def test_the_way_down_is_dug_out_and_then_open_from_the_entrance(pit):
    with pytest.raises(Refused, match="buried"):
        pit.go("Mira", "town.pit-2")

    assert sum(find.found_the_way for find in dig_out(pit)) == 1
    pit.tap("Mira", mines.ClimbOut())
    with pytest.raises(Refused, match="not opened the way to floor 3"):
        pit.tap("Mira", mines.Descend(mine="town.pit", floor=3))
    pit.tap("Mira", mines.Descend(mine="town.pit", floor=2))

    assert pit.last(world.RoomShown).name == "Pit, Floor 2"


def test_digging_takes_energy_and_a_floor_runs_out(pit):
    finds = dig_out(pit)

    assert pit.last(mines.SeamShown).energy == 100 - 3 * len(finds)
    with pytest.raises(Refused, match="dug out until tomorrow"):
        pit.tap("Mira", mines.Dig())
    assert pit.bag("Mira")["Clay"] == len(finds)


def test_ore_that_does_not_fit_stays_in_the_wall(pit):
    pit.give("Mira", "3 Anvil")
    before = pit.saved()

    with pytest.raises(Refused, match="has room for 0"):
        pit.tap("Mira", mines.Dig())

    assert pit.saved() == before


def test_each_digs_their_own_way_down_a_shared_floor(pit):
    pit.resident("Odo")
    pit.tap("Odo", mines.Descend(mine="town.pit"))
    veins = pit.last(mines.SeamShown).veins

    dig_out(pit)

    pit.look("Odo")
    assert pit.last(mines.SeamShown).veins == veins != ()
    with pytest.raises(Refused, match="buried"):
        pit.go("Odo", "town.pit-2")


def test_defeat_loses_neither_the_ore_nor_the_way_down(pit):
    finds = dig_out(pit)

    pit.gm(vitals.GiveDamage(targets=["Mira"], amount="60"))
    pit.ticks()

    assert pit.look("Mira").name == "Square"
    assert (pit.last(mines.MineOffered).deepest, pit.bag("Mira")["Clay"]) == (2, len(finds))


def test_a_mine_is_entered_only_at_its_entrance(town):
    town.go("Mira", "town.lane")

    with pytest.raises(Refused, match="no entrance here"):
        town.tap("Mira", mines.Descend(mine="town.pit"))
