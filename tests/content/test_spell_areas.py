"""Spells that stand somewhere on a map: conjured things, walls, barriers and weather."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.inventory import GiveItem
from innkeep_rules.systems.light import SetLight
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.vitals import Damaged
from innkeep_rules.systems.zones import ZoneLaid
from tests.content.casting import mage, ones
from tests.rules.maps.conftest import MapTable
from tests.table import GM


@pytest.fixture
def table():
    return MapTable()


def pair(table, spells, ada="A1", bo="E1"):
    names = mage(table, spells), mage(table, "Fire Bolt, Spirit Guardians, Disintegrate", "Bo")
    table.lay(**dict(zip((ada, bo), names, strict=True)))
    return names


def hurt_at_its_turns_end(table, name):
    """From the turn of the one before it."""
    table.next_turn(ones)
    table.next_turn(ones)
    return [each.creature.name for each in table.all(Damaged)] == [name]


def test_a_spiritual_weapon_goes_from_foe_to_foe_20_feet_at_a_time(table):
    ada, bo = pair(table, "Spiritual Weapon", bo="K1")
    cy = table.character("Cy")
    table.place(cy, "P1")
    table.use(ada, "spiritual-weapon", bo, dice=[10, 1])
    assert (table.last(ZoneLaid).at, table.hp(bo)) == ("J1", 195)
    with pytest.raises(Refused, match="it is on J1, and moves 20 ft"):
        table.use(ada, "spectral-strike", cy)

    table.use(ada, "move-the-weapon", "K2")
    table.use(ada, "spectral-strike", cy, dice=[10, 1])

    assert (table.last(ZoneLaid).at, table.hp(cy)) == ("O2", 15)


def test_one_that_a_fey_spirit_frightens_keeps_away_from_the_spirit(table):
    ada, bo = pair(table, "Conjure Fey", bo="E5")
    table.use(ada, "conjure-fey", bo, dice=[10, 1, 1, 1])
    table.use(ada, "move-the-spirit", "I5")
    with pytest.raises(Refused, match="no way"):
        table.move(bo, "F5")
    table.move(bo, "E6")
    assert table.square(bo) == "E6"


def test_lightning_falls_only_under_the_cloud_and_harder_in_a_storm(table):
    ada, bo = pair(table, "Call Lightning", bo="M1")
    table.use(ada, "call-lightning", "M1", choice="storm", preview=False, dice=ones)
    assert table.hp(bo) == 196

    table.place(ada, "P5")
    with pytest.raises(Refused, match="60 ft from A1"):
        table.use(ada, "call-another-bolt", "N1", preview=False)
    table.use(ada, "call-another-bolt", "M1", preview=False, dice=ones)
    assert table.hp(bo) == 192


def test_the_pack_lends_its_strength_to_a_caster_beside_it(table):
    ada, bo = pair(table, "Conjure Animals", ada="D4", bo="D5")
    table.use(ada, "conjure-animals", "E4")
    modes = [table.roll(each, "str save", ones).roll.mode for each in (ada, bo)]
    assert modes == ["advantage", "normal"]

    table.use(ada, "move-the-pack", "F4")

    assert table.roll(ada, "str save", ones).roll.mode == "normal"


def test_an_elemental_grips_an_enemy_that_walks_into_its_space(table):
    ada, goblin = mage(table, "Conjure Elemental"), table.monster("goblin warrior")
    table.lay(A1=ada, K5=goblin)
    table.fight(ada)
    table.use(ada, "conjure-elemental", "G5", choice="fire")
    table.next_turn()
    table.move(goblin, "I5")
    table.move(goblin, "H5", dice=ones)
    assert "Restrained" in table.effects(goblin)


def test_a_faithful_hound_stays_until_its_caster_is_300_feet_off(table):
    ada = mage(table, "Faithful Hound")
    table.lay(70, 4, A1=ada)
    table.use(ada, "faithful-hound", "B2")
    table.place(ada, "BJ1")
    table.use(ada, "move-the-hound", "A2")
    table.place(ada, "BK1")
    with pytest.raises(Refused, match="move-the-hound"):
        table.use(ada, "move-the-hound", "B2")


@pytest.mark.parametrize(
    ("choice", "aim", "square", "burnt"),
    [
        ("hot-beyond", ["H6"], "J6", True),
        ("hot-beyond", ["H6"], "K6", False),
        ("hot-beyond", ["H6"], "G6", False),
        ("hot-before", ["H6"], "F6", True),
        ("hot-beyond", ["H2", "H9"], "J6", True),
        ("hot-beyond", ["H9", "H2"], "J6", True),
        ("ring-hot-inside", ["H6"], "H6", True),
        ("ring-hot-inside", ["H6"], "K6", False),
        ("ring-hot-outside", ["H6"], "H6", False),
        ("ring-hot-outside", ["H6"], "L6", True),
    ],
)
def test_a_wall_of_fire_burns_on_one_side(table, choice, aim, square, burnt):
    ada, bo = pair(table, "Wall of Fire", ada="A6", bo=square)
    table.fight(ada, bo)
    table.use(ada, "wall-of-fire", *aim, choice=choice, preview=False)
    assert hurt_at_its_turns_end(table, bo) == burnt


def test_no_diagonal_step_slips_out_of_a_ring_of_thorns(table):
    ada, bo = pair(table, "Wall of Thorns", ada="A6", bo="H6")
    table.use(ada, "wall-of-thorns", "H6", choice="ring", preview=False)
    table.move(bo, "southeast 20", dice=ones)
    assert (table.square(bo), table.hp(bo)) == ("I7", 193)


def test_a_globe_keeps_out_a_lasting_area_and_a_conjured_weapon(table):
    ada, bo = mage(table, "Globe of Invulnerability"), mage(table, "Web, Spiritual Weapon", "Bo")
    table.lay(C3=ada, G3=bo)
    table.use(ada, "globe-of-invulnerability")
    table.use(bo, "web", "C3", preview=False)
    assert "In Web" not in table.effects(ada)

    table.use(bo, "spiritual-weapon", ada)
    table.use(bo, "spectral-strike", ada)
    assert table.hp(ada) == 200


def test_an_antilife_shell_holds_the_living_off_until_it_is_forced_on_them(table):
    ada, wolf = mage(table, "Antilife Shell"), table.monster("wolf")
    zombie = table.monster("zombie")
    table.lay(E5=ada, J5=wolf, E9=zombie)
    table.fight(ada)
    table.use(ada, "antilife-shell")
    table.next_turn()
    table.move(wolf, "west")
    table.next_turn()
    table.move(zombie, "north")
    assert (table.square(wolf), table.square(zombie)) == ("H5", "E6")

    table.next_turn()
    table.move(ada, "F5")
    assert table.effects(ada) == []


def test_a_gust_follows_its_caster_slows_those_who_come_and_blows_out_a_torch(table):
    ada, bo = pair(table, "Gust of Wind", ada="A5", bo="J5")
    table.play(GM, GiveItem(targets=[bo], item="Torch"))
    table.use(bo, "light-torch")
    table.use(ada, "gust-of-wind", "J5", preview=False, dice=[20])
    assert table.effects(bo) == []

    table.move(bo, "west 20")
    assert (table.last(Moved).feet, table.square(bo)) == (20, "H5")

    table.move(ada, "A9")
    table.move(bo, "west 20")
    assert table.square(bo) == "D5"


@pytest.mark.parametrize(("heading", "square"), [("south", "H7"), ("west", "J5")])
def test_an_incendiary_cloud_is_steered_any_way_that_leads_off(table, heading, square):
    ada, bo = pair(table, "Incendiary Cloud", ada="A5", bo="A12")
    table.fight(ada, bo)
    table.use(ada, "incendiary-cloud", "H5", preview=False)
    table.use(ada, "steer-the-cloud", choice=heading)
    table.next_turn()
    table.next_turn()
    assert table.last(ZoneLaid).at == square


def test_from_its_fifth_turn_a_storm_stops_arrows(table):
    ada, bo = (
        mage(table, "Storm of Vengeance"),
        table.character("Bo", hp=99, gear="Shortbow, Arrow"),
    )
    table.lay(A1=ada, E1=bo)
    table.fight(ada, bo)
    table.use(ada, "storm-of-vengeance", "E1", preview=False, dice=lambda s: 20 if s == 20 else 1)
    for _ in range(9):
        table.next_turn(lambda sides: 20 if sides == 20 else 1)
    assert "In the Gale" in table.effects(bo)
    with pytest.raises(Refused, match="In the Gale"):
        table.use(bo, "shortbow", ada)


def test_darkness_on_an_object_goes_with_it_and_can_be_covered(table):
    ada, bo = pair(table, "Darkness", bo="H1")
    table.use(ada, "darkness", choice="object")
    table.move(ada, "F1")
    assert "In Darkness" in table.effects(bo)
    table.use(ada, "cover-the-object")
    assert table.effects(bo) == []


def test_daylight_is_sunlight_to_a_kobold(table):
    ada, kobold = mage(table, "Daylight"), table.monster("kobold warrior")
    table.lay(A1=ada, T1=kobold)
    table.play(GM, SetLight(ambience="dark"))
    assert table.roll(kobold, "athletics", ones).roll.mode == "normal"
    table.fight(ada)
    table.use(ada, "daylight", "B1")
    assert table.roll(kobold, "athletics", ones).roll.mode == "disadvantage"


def test_a_moonbeam_holds_one_in_its_true_form_until_it_leaves(table):
    ada, bo = mage(table, "Moonbeam"), table.character("Bo")
    cy = mage(table, "Gaseous Form", "Cy")
    table.lay(A1=ada, E5=bo, F6=cy)
    table.use(cy, "gaseous-form", bo)
    table.use(ada, "moonbeam", "E5", preview=False, dice=ones)
    table.use(cy, "gaseous-form", bo)
    assert table.speed(bo) == 30

    table.move(bo, "G6")
    table.use(cy, "gaseous-form", bo)
    assert table.speed(bo) == 10


def test_a_forcecage_and_a_magic_circle_are_not_walked_through(table):
    ada, bo = mage(table, "Forcecage, Magic Circle"), table.character("Bo")
    table.lay(A1=ada, J5=bo)
    table.use(ada, "forcecage", "J5", preview=False)
    table.move(bo, "east")
    assert table.square(bo) == "L5"

    table.use(ada, "magic-circle", "B2", choice="undead", preview=False)
    undead = table.monster("zombie")
    table.place(undead, "F2")
    table.fight(ada)
    table.next_turn()
    table.move(undead, "west")
    assert table.square(undead) == "E2"


def test_chain_lightning_leaps_no_further_than_30_feet(table):
    ada, bo = pair(table, "Chain Lightning")
    table.place(table.character("Cy"), "L1")
    with pytest.raises(Refused, match="within 30 ft of the first"):
        table.use(ada, "chain-lightning", bo, "Cy")


def test_a_delayed_blast_catches_whoever_is_near_when_its_time_is_up(table):
    ada, bo = pair(table, "Delayed Blast Fireball")
    table.use(ada, "delayed-blast-fireball", "K1", preview=False)
    table.move(bo, "H1")
    table.pass_time("1 minute", dice=ones)
    assert (table.hp(ada), table.hp(bo)) == (200, 188)
