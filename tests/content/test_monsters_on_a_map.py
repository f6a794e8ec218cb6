"""Monsters' areas, auras and moves, on squares."""

import pytest

from innkeep_rules.systems import zones
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from tests.content.test_monsters import rolling
from tests.rules.maps.conftest import MapTable
from tests.table import GM


@pytest.fixture
def table():
    return MapTable()


def arrayed(table, kind, at, **squares):
    """A monster and characters on their squares. It is the turn of whoever is first."""
    monster = table.monster(kind, initiative=1)
    for name in squares:
        table.character(name, hp=300, scores="10 20 10 10 10 10")
    table.fight(*squares)
    table.lay(30, **{at: monster}, **{square: name for name, square in squares.items()})
    return monster


def until_turn_of(table, name):
    while table.current != name:
        table.next_turn(rolling(20))


def saved(table):
    return sorted(event.creature.name for event in table.all(TestRolled))


def test_a_breath_within_a_multiattack_catches_its_whole_cone(table):
    dragon = arrayed(table, "young brass dragon", "A5", Ada="C5", Bo="F5", Cy="P5")
    until_turn_of(table, dragon)
    table.use(dragon, "multiattack-sleep-breath", "Ada", dice=rolling(1))
    assert saved(table) == ["Ada", "Bo"]


def test_a_dragon_pounces_across_half_its_speed_on_anothers_turn(table):
    dragon = arrayed(table, "adult red dragon", "A4", Ada="K5")
    until_turn_of(table, "Ada")
    table.use(dragon, "pounce", "Ada", dice=rolling(2))
    assert (table.square(dragon)[0], table.last(AttackRolled).name) == ("H", "Rend")


def test_a_harpoon_pulls(table):
    merrow = arrayed(table, "merrow", "A5", Ada="F5")
    until_turn_of(table, merrow)
    table.use(merrow, "harpoon-thrown", "Ada", dice=rolling(19))
    assert table.square("Ada")[0] == "C"


def test_a_death_burst_reaches_as_far_as_its_emanation_and_not_through_a_wall(table):
    balor = arrayed(table, "balor", "J4", Ada="E5", Bo="A5", Cy="O5")
    table.paint("N1:N12", "solid")
    table.damage(balor, 999, dice=rolling(1))
    assert saved(table) == ["Ada"]


def test_a_stench_needs_one_save_a_day_from_those_who_start_a_turn_in_it(table):
    ghast = arrayed(table, "ghast", "B5", Ada="D5", Bo="C5")
    table.next_turn([20])
    assert (table.current, saved(table)) == ("Bo", ["Bo"])
    for _ in range(3):
        table.next_turn()
    assert (table.effects("Bo"), table.effects(ghast)) == (["Immune to Stench"], [])


def test_a_swallowed_creature_goes_where_the_monster_goes(table):
    behir = arrayed(table, "behir", "F4", Ada="E5")
    until_turn_of(table, behir)
    table.use(behir, "constrict", "Ada", dice=rolling(1))
    table.use(behir, "swallow", "Ada", dice=rolling(1))
    table.move(behir, "I4", rolling(1))
    table.next_turn()
    assert (table.square(behir), table.square("Ada")) == ("I4", "H5")


def test_a_solar_burns_those_around_where_it_arrives(table):
    solar = arrayed(table, "solar", "A5", Ada="K5", Bo="C5")
    until_turn_of(table, "Ada")
    table.use(solar, "radiant-teleport", "I5", "Ada", dice=rolling(1))
    assert (table.square(solar), saved(table)) == ("I5", ["Ada"])


def test_a_lured_creature_walks_to_the_harpy(table):
    harpy = arrayed(table, "harpy", "A5", Ada="F5")
    until_turn_of(table, harpy)
    table.use(harpy, "luring-song", dice=[1])
    table.next_turn([1])
    assert table.square("Ada")[0] == "B"


def test_a_lured_creature_saves_again_before_it_walks_into_harm(table):
    harpy = arrayed(table, "harpy", "A5", Ada="F5")
    table.play(GM, zones.MakeAura(targets=[harpy], name="Thorns", feet=10, damage="3"))
    until_turn_of(table, harpy)
    table.use(harpy, "luring-song", dice=[1])
    table.next_turn([20])
    assert (table.square("Ada"), table.current) == ("F5", "Ada")
