import pytest

from innkeep_rules.kernel import Refused, Registry, Rules, System
from innkeep_rules.registry import SYSTEMS
from innkeep_rules.systems import areas, seasons, settings, world
from tests.rules.seasons.farmstead import Farmstead


def test_time_moves_in_ticks_writes_nothing_and_waits_for_the_absent(farm):
    saved = farm.saved()
    farm.wait(29)
    assert farm.clock == "6:00"
    farm.wait(1)
    assert farm.clock == "6:10"

    farm.wait(hours=500)

    assert (farm.today.day, farm.clock) == (0, "7:00")
    assert farm.saved() == saved
    assert farm.timers() == []


def test_a_pause_stops_it(farm):
    farm.gm(settings.Pause())
    farm.wait(120)

    assert farm.clock == "6:00"


def test_the_server_sets_the_rate_and_the_slowest_area_scales_it(farm):
    farm.set(tick_seconds=10)
    farm.explorer("Odo")
    farm.go("Odo", "barn")
    farm.wait(100)
    assert farm.clock == "6:50"

    farm.look("Mira")
    farm.wait(140)  # Odo is idle after 80 of them.

    assert farm.clock == "8:30"


@pytest.mark.parametrize("step", [1, 7, 210])
def test_one_large_step_equals_many_small_ones_and_splits_at_a_festivals_end(farm, step):
    farm.gm(world.SetCustoms(idle_after="1h"))
    farm.set(tick_seconds=1, festival="Wake Week", lasts="47s")
    farm.give("Leek Seeds")
    farm.work("till", "plant", "water")

    for _ in range(210 // step):
        farm.wait(step)
        farm.set()  # It stores the time so far.

    assert (farm.today.day, farm.today.minute) == (1, 6 * 60 + 10 * (210 - 47 - 120))
    assert (farm.page.plantings[0].days_left, farm.page.energy) == (1, 100)


def test_a_festival_freezes_its_dawn_and_nobody_sleeps_through_it(farm):
    farm.sleep(28 + 13)
    farm.wait(120)

    assert (farm.today.festival, farm.clock) == ("Casting Day", "6:00")
    with pytest.raises(Refused, match="until Casting Day is over"):
        farm.tap("Mira", areas.Sleep())


def test_the_night_waits_for_everyone_present_and_work_wakes_a_sleeper(farm):
    farm.explorer("Odo")
    farm.sleep()
    farm.work("till")
    farm.sleep(who="Odo")
    farm.look("Odo")
    assert farm.today.day == 0

    farm.sleep()

    assert {each.creature.name for each in farm.all(seasons.Dawned)} == {"Mira", "Odo"}
    assert farm.today.day == 1


def test_the_night_comes_when_the_last_one_awake_goes_idle(farm):
    farm.explorer("Odo")
    farm.wait(60)
    farm.sleep()
    farm.wait(119)
    assert farm.today.day == 0

    farm.wait(1)

    assert farm.today.day == 1


def test_the_night_does_not_wait_for_one_who_has_gone_to_a_table(farm):
    farm.explorer("Odo")
    farm.sleep()
    farm.go("Odo", "barn")
    farm.gm(world.Teleport(targets=["Odo"], room="copse"))
    farm.wait(5)
    assert farm.today.day == 0

    farm.use("Odo", "dodge")
    farm.wait(1)

    assert farm.today.day == 1


def test_a_tap_stores_nothing_of_the_others_who_are_present(farm):
    farm.explorer("Odo")
    odo, before = farm.glance("Odo").me.creature.id, farm.saved()
    farm.wait(5)

    farm.look("Mira")

    assert not [body for key, body in farm.saved().items() - before.items() if odo in body]


def test_a_sleeper_who_went_idle_comes_back_awake(farm):
    farm.explorer("Odo")
    farm.sleep()
    farm.wait(100)
    farm.look("Odo")
    farm.wait(100)

    farm.look("Mira")
    farm.wait(179)

    assert farm.today.day == 0


def test_no_snow_falls_where_the_year_is_wet_and_dry(farm):
    farm.set(weather="snow")
    assert farm.page.today.weather == "snow"

    farm.go("Mira", "barn")

    assert farm.page.today.weather == "cloudy"
    assert farm.tap("Mira", seasons.ShowCalendar())[0].today.weather == "cloudy"


def test_sleep_needs_a_bed_and_ends_a_day_once_an_hour(farm):
    farm.set(sleep_minutes=60)
    farm.sleep()
    farm.wait(3599)
    with pytest.raises(Refused, match="Try in 1 min"):
        farm.sleep()
    farm.wait(1)
    farm.sleep()
    farm.go("Mira", "barn")

    assert farm.today.day == 2
    with pytest.raises(Refused, match="no bed"):
        farm.sleep()


def test_the_same_seed_gives_the_same_year_of_weather_across_restarts():
    def year(seed, *, restarts):
        farm, days = Farmstead(None, seed), []
        farm.reloading = restarts
        farm.gm(world.Teleport(targets=["Mira"], room="holding:homestead"))
        for _ in range(112):
            farm.sleep()
            days.append(farm.last(seasons.Dawned).today)
        return days

    days = year(5, restarts=True)

    assert days == year(5, restarts=False) != year(6, restarts=False)
    assert {day.season for day in days if day.weather == "snow"} == {"winter"}
    assert (days[-1].year, days[-1].season, days[-1].date) == (2, "spring", 1)


def test_a_system_can_override_the_weather(glebe_rules):
    system = System("omens")
    system.plugs(seasons.FORECASTS, "omens")(lambda _turn, day: "storm" if day == 2 else None)
    registry = Registry(*(each.system for each in SYSTEMS), system)
    farm, days = Farmstead(Rules(registry, glebe_rules.catalogue)), []

    for _ in range(3):
        farm.sleep()
        days.append(farm.today.weather)

    assert days == ["clear", "storm", "clear"]
