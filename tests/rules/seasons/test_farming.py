import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import crafting, farming, fishing


@pytest.fixture
def sown(farm):
    farm.give("Leek Seeds", 3)
    farm.work("till", "plant")
    return farm


def test_a_crop_grows_only_on_the_days_that_it_was_watered(sown):
    sown.work("water")
    assert sown.page.energy == 100 - 4 - 1 - 4
    sown.sleep(3)
    assert (sown.page.plantings[0].days_left, sown.page.energy) == (1, 100)
    with pytest.raises(Refused, match="Nothing here is ripe"):
        sown.work("harvest")

    sown.work("water")
    sown.sleep()
    sown.work("harvest")

    assert sown.bag("Mira")["Leek"] == 1
    assert sown.page.jobs == {"till": 1, "plant": 1, "water": 0, "harvest": 0}


def test_rain_waters_outdoor_soil_alone(sown):
    sown.go("Mira", "barn")
    sown.work("till", "plant")

    sown.set(weather="rain")

    assert sown.page.jobs["water"] == 1
    sown.go("Mira", "acre")
    assert sown.page.jobs["water"] == 0


def test_a_crop_dies_out_of_season_and_cannot_be_planted_then(sown):
    sown.sleep(28)

    assert (sown.page.plantings, sown.page.jobs["till"]) == ((), 2)
    sown.work("till")
    with pytest.raises(Refused, match="only in spring"):
        sown.work("plant")


def test_nobody_reaps_or_crowds_out_what_another_has_sown(sown):
    sown.give("Leek")
    for chore in ("feed", "water"):
        sown.tap("Mira", farming.Tend(animal="goose", chore=chore))
    for _ in range(2):
        sown.work("water")
        sown.sleep()
    sown.explorer("Odo")

    with pytest.raises(Refused, match="Nothing here is ripe"):
        sown.work("harvest", who="Odo")
    with pytest.raises(Refused, match="seen to already"):
        sown.tap("Odo", farming.Tend(animal="goose", chore="collect"))
    sown.work("till", "till", who="Odo")

    assert (sown.page.jobs["harvest"], sown.page.animals[0].care.produce) == (1, 1)


def test_rain_ripens_a_crop_that_nobody_looks_at(sown):
    sown.work("water")
    sown.set(weather="rain")
    sown.sleep(3)
    assert sown.page.plantings[0].days_left == 1

    sown.set(weather="storm")
    assert sown.page.plantings[0].days_left == 1
    sown.sleep(5)

    assert sown.page.jobs["harvest"] == 1


def test_a_crop_does_not_come_back_with_its_season(sown):
    sown.sleep(112)

    assert (sown.today.season, sown.page.jobs["till"]) == ("spring", 2)


def test_a_chosen_plot_is_worked_and_no_other(farm):
    farm.work("till", plot="B2")

    assert [bool(bed.plot) for bed in farm.page.nearby] == [True, False]
    with pytest.raises(Refused, match="nothing to till in B2"):
        farm.work("till", plot="B2")
    with pytest.raises(Refused, match="“A1” is no plot here"):
        farm.work("till", plot="A1")


def test_a_harvest_that_does_not_fit_changes_nothing(sown):
    for _ in range(2):
        sown.work("water")
        sown.sleep()
    sown.give("Leek", 1000)
    saved = sown.saved()

    with pytest.raises(Refused, match="lb"):
        sown.work("harvest")

    assert sown.saved() == saved


def test_an_animal_gives_produce_only_when_both_fed_and_watered(farm):
    def day(*chores):
        for chore in chores:
            farm.tap("Mira", farming.Tend(animal="goose", chore=chore))
        farm.sleep()
        return farm.page.animals[0].care.produce

    farm.give("Leek", 2)

    assert [day("feed"), day("water"), day("feed", "water"), day("collect")] == [0, 0, 1, 0]
    assert (farm.bag("Mira")["Down"], "Leek" in farm.bag("Mira")) == (1, False)


def test_catches_depend_on_habitat_season_and_weather(farm):
    def biting():
        farm.look("Mira", page="fish")
        return farm.last(fishing.WatersShown).biting

    assert biting() == {"pond": ("Minnow",)}
    farm.set(weather="rain")
    assert biting() == {"pond": ("Minnow", "Loach")}
    farm.play("Mira", fishing.CastLine(habitat="pond"), [9])
    farm.play("Mira", fishing.CastLine(habitat="pond"), [10, 11])
    assert (farm.bag("Mira")["Loach"], "Minnow" in farm.bag("Mira")) == (1, False)

    farm.sleep(28)

    with pytest.raises(Refused, match="Nothing is biting"):
        farm.tap("Mira", fishing.CastLine(habitat="pond"))


def test_work_stops_when_energy_runs_out(farm):
    for _ in range(12):
        farm.tap("Mira", fishing.CastLine(habitat="pond"))

    with pytest.raises(Refused, match="takes 8 energy, and Mira has 4"):
        farm.tap("Mira", fishing.CastLine(habitat="pond"))


def test_an_improved_hoe_saves_energy(farm):
    for item, count in (("Copper Bar", 2), ("Timber", 1), ("2 gp", 1)):
        farm.give(item, count)
    farm.work("till")
    farm.tap("Mira", crafting.Craft(recipe="hoe-2"))

    farm.work("till")

    assert farm.page.energy == 100 - 4 - 3
