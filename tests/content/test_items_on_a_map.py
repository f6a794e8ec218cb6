"""Gear and magic items whose effects lie on squares."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.inventory import Equip
from tests.rules.maps.conftest import MapTable


@pytest.fixture
def table():
    return MapTable()


def party(table, item, *, attuned=False, **numbers):
    """Ada has the item, with Bo 10 ft below her and an ogre 25 ft to her right."""
    ada, bo = table.character("Ada", gear=item, **numbers), table.character("Bo")
    table.attune(ada, *[item] * attuned)
    ogre = table.monster("ogre")
    table.lay(B2=ada, B4=bo, G2=ogre)
    return ada, bo, ogre


def test_ball_bearings_trip_whoever_walks_in_until_they_are_gathered(table):
    ada, bo, _ = party(table, "Ball Bearings")
    table.use(ada, "spill-ball-bearings", "D4")
    table.move(bo, "D4", dice=[9])
    assert table.effects(bo) == ["Prone"]
    table.use(ada, "gather-ball-bearings")
    table.move(ada, "E4")
    assert len(table.all(TestRolled)) == 0


def test_caltrops_prick_and_stop_whoever_steps_on_them(table):
    ada, bo, _ = party(table, "Caltrops")
    with pytest.raises(Refused, match="reaches 5 ft"):
        table.use(ada, "spread-caltrops", "D3")
    table.use(ada, "spread-caltrops", "C3")
    table.move(bo, "C3", dice=[14])
    assert (table.hp(bo), table.speed(bo)) == (19, 0)


def test_caltrops_work_by_name_with_no_map(table):
    ada, bo = table.character("Ada", gear="Caltrops"), table.character("Bo")
    table.use(ada, "spread-caltrops")
    table.move(bo, "Caltrops", dice=[14])
    assert table.hp(bo) == 19


def test_burning_oil_harms_once_in_a_turn_and_uses_the_flask(table):
    ada, bo, _ = party(table, "Oil")
    table.fight(ada, bo)
    table.use(ada, "pour-and-light-oil", "C3")
    table.next_turn()
    table.move(bo, "C3")
    table.next_turn()
    assert (table.hp(bo), table.bag(ada).get("Oil")) == (15, None)


def test_a_hunting_trap_springs_once_and_holds_until_it_is_pried_open(table):
    ada, bo, _ = party(table, "Hunting Trap")
    table.use(ada, "set-hunting-trap", "C3")
    table.move(bo, "C3", dice=[1, 4])
    table.use(bo, "pry-open", dice=[1])
    assert (table.hp(bo), table.speed(bo)) == (15, 0)
    table.use(bo, "pry-open", dice=[13])
    table.move(bo, "B4")
    table.move(bo, "C3")
    assert table.hp(bo) == 15


@pytest.mark.parametrize(("level", "far"), [(16, "normal"), (17, "advantage")])
def test_a_drawn_holy_avenger_guards_allies_in_its_aura(table, level, far):
    ada, bo, _ = party(table, "Holy Avenger (longsword)", attuned=True, classes=f"Paladin {level}")
    cy = table.character("Cy", classes="Cleric 1", spells="Sacred Flame")

    def save():
        table.use(cy, "sacred-flame", bo, dice=lambda sides: 1)
        return table.last(TestRolled).roll.mode

    assert save() == "normal"
    table.play(ada, Equip(item="Holy Avenger"))
    assert save() == "advantage"
    table.place(bo, "B8")
    assert save() == far


def test_a_weapon_of_warning_alerts_allies_within_thirty_feet(table):
    ada, bo, _ = party(table, "Weapon of Warning (dagger)", attuned=True)
    assert table.roll(ada, "initiative", [1, 2]).roll.mode == "advantage"
    assert table.roll(bo, "initiative", [1, 2]).roll.mode == "advantage"
    table.place(bo, "B9")
    assert table.roll(bo, "initiative", [1]).roll.mode == "normal"


def test_a_rod_of_alertness_guards_the_place_where_it_is_planted(table):
    ada, bo, ogre = party(table, "Rod of Alertness", attuned=True)
    table.use(ada, "protective-aura", "B2")
    table.place(ada, "T2")
    assert (table.ac(ada), table.ac(bo), table.ac(ogre)) == (10, 11, 11)


def test_haunting_pipes_pass_allies_by(table):
    ada, bo, ogre = party(table, "Pipes of Haunting")
    table.use(ada, "pipes-of-haunting", dice=[1])
    assert (table.effects(bo), "Frightened" in table.effects(ogre)) == ([], True)


def test_a_scintillating_robe_dazzles_friend_and_foe(table):
    ada, bo, ogre = party(table, "Robe of Scintillating Colors", attuned=True)
    table.use(ada, "robe-of-scintillating-colors", dice=[1, 1], preview=False)
    assert table.effects(ada) == ["Scintillating"]
    assert all("Stunned" in table.effects(each) for each in (bo, ogre))


def test_dust_of_disappearance_covers_those_near_for_one_rolled_time(table):
    ada, bo, ogre = party(table, "Dust of Disappearance")
    table.use(ada, "dust-of-disappearance", dice=[1, 2])
    assert ["Invisible" in table.effects(each) for each in (ada, bo, ogre)] == [True, True, False]
    table.pass_time("3 minutes")
    assert table.effects(ada) == table.effects(bo) == []


def test_a_lantern_of_revealing_shows_the_invisible_in_its_light(table):
    ada, _, ogre = party(table, "Lantern of Revealing")
    table.effect(ogre, "Invisible")
    table.use(ada, "light-the-lantern")
    table.place(ada, "F2")
    assert table.attack(ada, "unarmed-strike", ogre, dice=[1]).roll.mode == "normal"


def test_a_broom_flies_over_a_pit(table):
    ada, _, _ = party(table, "Broom of Flying", attuned=True)
    table.paint("C1:C12", "gap")
    table.use(ada, "ride-the-broom")
    table.move(ada, "D2")
    assert (table.square(ada), table.speed(ada)) == ("D2", 50)


def test_a_dancing_sword_strikes_while_its_owner_stays(table):
    ada, _, ogre = party(table, "Dancing Sword", attuned=True)
    table.use(ada, "dance", ogre, dice=[15, 4])
    assert (table.square(ada), table.hp(ogre)) == ("B2", 64)


def test_a_wand_of_web_leaves_a_web_at_its_own_dc(table):
    ada, bo, _ = party(table, "Wand of Web", attuned=True, spells="Light")
    table.use(ada, "wand-of-web", "E8")
    table.move(bo, "E8", dice=[12])
    assert (table.last(TestRolled).dc, "Restrained" in table.effects(bo)) == (13, True)


def test_a_bead_of_force_keeps_in_those_that_it_catches(table):
    ada, bo, _ = party(table, "Bead of Force")
    table.place(bo, "E9")
    table.use(ada, "bead-of-force", "E9", dice=[1] * 6, preview=False)
    with pytest.raises(Refused):
        table.move(bo, "K9")
    table.pass_time("1 minute")
    table.move(bo, "K9")
    assert (table.hp(bo), table.square(bo)) == (15, "K9")
