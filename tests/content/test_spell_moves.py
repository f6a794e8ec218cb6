"""Spells that change how a creature moves, or move it against its will."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.inventory import Drop
from innkeep_rules.systems.positions import Moved
from tests.content.casting import mage, ones
from tests.rules.maps.conftest import MapTable


@pytest.fixture
def table():
    return MapTable()


def test_jump_clears_a_pit_once_a_turn_for_10_feet_of_movement(table):
    ada, bo = mage(table, "Jump"), table.character("Bo")
    table.lay(A1=ada, A9=bo)
    table.paint("B1:E12", "gap")
    table.fight(ada, bo)
    table.use(ada, "jump")
    with pytest.raises(Refused, match="nowhere to land"):
        table.use(ada, "leap", "C1")

    table.use(ada, "leap", "G1")
    with pytest.raises(Refused, match="once in a turn"):
        table.use(ada, "leap", "A1")
    table.move(ada, "east")

    assert table.square(ada) == "K1"


@pytest.mark.parametrize(
    ("spell", "choice"),
    [("Water Walk", ""), ("Alter Self", "aquatic"), ("Freedom of Movement", "")],
)
def test_water_is_no_hindrance(table, spell, choice):
    ada = mage(table, spell)
    table.lay(A1=ada)
    table.paint("B1:T12", "water")
    table.use(ada, spell, choice=choice)
    table.move(ada, "E1")
    assert table.last(Moved).feet == 20


def test_alter_self_has_one_form_at_a_time(table):
    ada, bo = mage(table, "Alter Self"), table.character("Bo")
    table.use(ada, "alter-self", choice="aquatic")
    with pytest.raises(Refused, match="Alter Again"):
        table.use(ada, "grown-claws", bo)
    table.use(ada, "alter-again", choice="claws")
    table.use(ada, "grown-claws", bo, dice=[10, 1])
    assert table.hp(bo) == 15


def test_freedom_of_movement_shrugs_off_magic_and_slips_a_grapple_for_5_feet(table):
    ada, bo = mage(table, "Freedom of Movement"), mage(table, "Ray of Frost", "Bo")
    table.lay(A1=ada, A2=bo)
    table.use(ada, "freedom-of-movement")
    table.use(bo, "ray-of-frost", ada, dice=lambda sides: 15 if sides == 20 else 1)
    assert table.speed(ada) == 30

    table.use(bo, "grapple", ada, dice=[1])
    assert table.speed(ada) == 0
    table.fight(ada, bo)
    table.use(ada, "slip-free")
    table.move(ada, "east")
    assert table.square(ada) == "F1"


@pytest.mark.parametrize(("to", "squares", "hp"), [("K9", "K9", 200), ("K5", "A1", 196)])
def test_a_dimension_door_onto_someone_fails_and_hurts_both(table, to, squares, hp):
    ada, bo, cy = mage(table, "Dimension Door"), table.character("Bo", hp=200), "Cy"
    table.lay(A1=ada, A2=bo, K5=table.character(cy))
    table.use(ada, "dimension-door", to, bo, dice=ones)
    assert (table.square(ada), table.hp(ada), table.hp(bo)) == (squares, hp, hp)


def test_a_mist_shares_a_space_and_handles_nothing(table):
    ada, bo = mage(table, "Gaseous Form", gear="Dagger"), table.character("Bo")
    table.lay(A1=ada, B1=bo)
    table.use(ada, "gaseous-form")
    table.move(ada, "B1")
    assert (table.square(ada), table.square(bo)) == ("B1", "B1")
    with pytest.raises(Refused, match="cannot handle things"):
        table.play(ada, Drop(item="Dagger"))

    table.use(ada, "turn-solid")
    assert table.square(ada) != table.square(bo)


def test_one_who_laughs_can_crawl_but_not_stand(table):
    ada, bo = mage(table, "Hideous Laughter"), table.character("Bo")
    table.lay(A1=ada, C1=bo)
    table.use(ada, "hideous-laughter", bo, dice=[1])
    with pytest.raises(Refused, match="because of Hideous Laughter"):
        table.move(bo, "stand")
    table.move(bo, "D1")
    assert table.last(Moved).feet == 10


def confused(table):
    ada, bo = mage(table, "Confusion"), table.character("Bo", gear="Mace")
    table.lay(A1=ada, J5=bo)
    table.fight(ada, bo)
    table.use(ada, "confusion", "J5", preview=False, dice=[1])
    return bo


def test_the_confused_wander_the_way_that_a_die_points(table):
    bo = confused(table)
    table.next_turn(dice=[1, 3, 1])
    assert table.square(bo) == "J11"


def test_the_confused_strike_at_random(table):
    confused(table)
    for name, square in (("Cy", "K5"), ("Di", "I5"), ("Ed", "L5")):
        table.place(table.character(name), square)
    table.next_turn(dice=[7, 2, 1, 1])
    assert table.last(AttackRolled).target.name == "Di"


def test_the_compelled_march_and_then_save(table):
    ada, ogre = mage(table, "Compulsion"), table.monster("ogre")
    table.lay(A1=ada, D1=ogre)
    table.fight(ada)
    table.use(ada, "compulsion", dice=[1])
    table.use(ada, "compel", choice="south")

    table.next_turn(dice=[20])

    assert (table.square(ogre), table.speed(ogre), table.effects(ogre)) == ("D9", 0, [])


def test_a_crocodile_swims_at_full_speed(table):
    ada, crocodile = table.character("Ada"), table.monster("crocodile")
    table.lay(T12=ada, A1=crocodile)
    table.paint("A1:T5", "water")
    table.fight(ada)
    table.next_turn()
    table.move(crocodile, "east")
    assert table.square(crocodile) == "G1"
