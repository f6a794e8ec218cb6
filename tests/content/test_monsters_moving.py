"""How monsters swim, charge, leap and carry, on squares."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.zones import ZoneLaid
from tests.content.test_monsters import rolling
from tests.content.test_monsters_on_a_map import arrayed, saved, table, until_turn_of

__all__ = ["table"]


def test_a_swimmer_is_quick_in_water_and_slow_out_of_it(table):
    merrow = arrayed(table, "merrow", "A1", Ada="Z12")
    table.paint("A1:J2", "water")
    until_turn_of(table, merrow)
    table.move(merrow, "I1")
    assert (table.square(merrow), table.speed(merrow)) == ("I1", 40)
    table.place(merrow, "A5")
    assert table.speed(merrow) == 10


def test_a_shark_is_always_taken_to_be_in_water(table):
    assert table.speed(arrayed(table, "giant shark", "A1", Ada="Z12")) == 60


def test_a_kraken_needs_water_for_its_ink_and_may_then_swim_off(table):
    kraken = arrayed(table, "kraken", "F4", Ada="C5")
    with pytest.raises(Refused, match="in water"):
        table.use(kraken, "toxic-ink")
    table.effect(kraken, "underwater")
    table.use(kraken, "toxic-ink", dice=[1])
    table.use(kraken, "swim-off")
    assert ("Blinded" in table.effects("Ada"), table.square(kraken) != "F4") == (True, True)


def test_a_hurt_octopus_leaves_its_ink_behind(table):
    octopus = arrayed(table, "giant octopus", "F4", Ada="A5")
    table.damage(octopus, 1)
    assert (table.last(ZoneLaid).name, table.effects(octopus)) == ("Ink Cloud", [])
    table.place("Ada", "F4")
    assert "Heavily Obscured" in table.effects("Ada")


def test_a_small_octopus_inks_when_a_turn_ends_beside_it(table):
    arrayed(table, "octopus", "F4", Ada="E4")
    table.next_turn(rolling(1))
    assert table.last(ZoneLaid).name == "Ink Cloud"


def test_a_centaur_tramples_all_in_its_line_and_provokes_nobody(table):
    centaur = arrayed(table, "centaur trooper", "A5", Ada="E5", Bo="I5", Cy="E10")
    until_turn_of(table, centaur)
    table.use(centaur, "trampling-charge", "K5", dice=rolling(1))
    assert (saved(table), table.all(AttackRolled)) == (["Ada", "Bo"], [])
    assert table.square(centaur)[0] == "G"


def test_a_bulette_comes_down_on_those_where_it_leaps(table):
    bulette = arrayed(table, "bulette", "A5", Ada="E5", Bo="E6")
    until_turn_of(table, bulette)
    table.use(bulette, "deadly-leap", "Ada", "Bo", dice=rolling(1))
    assert (saved(table), table.square(bulette)[0]) == (["Ada", "Bo"], "C")


def test_a_nalfeshnee_pursues_one_who_moves(table):
    demon = arrayed(table, "nalfeshnee", "A5", Ada="P5")
    table.move("Ada", "T5")
    assert table.square(demon)[0] in "RSTU"


def test_a_shrieker_screams_at_a_move_within_30_feet(table):
    fungus = arrayed(table, "shrieker fungus", "A5", Ada="J5")
    table.move("Ada", "I5")
    assert table.effects(fungus) == []
    table.move("Ada", "G5")
    assert table.effects(fungus) == ["Shrieking"]


def test_a_goblin_boss_changes_places_with_its_shield(table):
    minion = table.monster("goblin warrior")
    boss = arrayed(table, "goblin boss", "F5", Ada="E5")
    table.place(minion, "G5")
    table.use("Ada", "unarmed-strike", boss, dice=[1])
    assert (table.square(minion), table.square(boss)) == ("F5", "G5")


def test_a_whirlwind_takes_along_those_that_it_holds(table):
    djinni = arrayed(table, "djinni", "A1", Ada="M6")
    until_turn_of(table, djinni)
    table.use(djinni, "create-whirlwind", "M6", dice=[1])
    table.use(djinni, "move-the-whirlwind", "Q6", dice=rolling(1))
    assert table.square("Ada") == "Q6"


def test_a_web_on_a_map_can_be_struck_by_the_one_in_it(table):
    spider = arrayed(table, "giant spider", "A1", Ada="H6")
    until_turn_of(table, spider)
    table.use(spider, "web", "Ada", dice=[1])
    table.next_turn()
    table.use("Ada", "unarmed-strike", "Web (Ada)", dice=[15, 15])
    assert table.hp("Web (Ada)") == 4


def test_a_bugbear_drags_at_full_speed(table):
    bugbear = arrayed(table, "bugbear warrior", "B5", Ada="A5")
    until_turn_of(table, bugbear)
    table.use(bugbear, "grab", "Ada", dice=rolling(19))
    table.move(bugbear, "H5")
    assert table.square("Ada") == "G5"


def test_a_kraken_flings_one_creature_at_another(table):
    kraken = arrayed(table, "kraken", "F4", Ada="E5", Bo="R5")
    until_turn_of(table, kraken)
    table.use(kraken, "tentacle", "Ada", dice=rolling(15))
    table.use(kraken, "fling", "Ada", "R5", dice=rolling(1), override=True)
    assert (saved(table), table.square("Ada")[0] in "QRS") == (["Ada", "Bo"], True)


def test_a_balor_sends_a_demon_in_its_place(table):
    quasit = table.monster("quasit")
    balor = arrayed(table, "balor", "F4", Ada="A12")
    table.place(quasit, "J4")
    until_turn_of(table, balor)
    table.use(balor, "teleport-a-demon", quasit, "P4")
    assert (table.square(balor), table.square(quasit)) == ("F4", "P4")


def test_gibbering_sends_a_listener_off_at_random(table):
    arrayed(table, "gibbering mouther", "F4", Ada="A12", Bo="I4")
    table.next_turn([1, 5, 2])
    assert table.square("Bo")[0] > "I"
