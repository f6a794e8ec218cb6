"""Range, weapon properties and the eight masteries (SRD p89-91)."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.powers import (
    Move,
)
from innkeep_rules.systems.vitals import Damaged
from tests.table import table_with


def master(table, weapons, scores="18 16 10 10 10 10", classes="Fighter 1", more="", **numbers):
    return table.character(
        "Ada", classes, scores=scores, gear=f"{weapons}, {more}", masteries=weapons, **numbers
    )


@pytest.mark.parametrize(
    ("weapon", "feet", "dice", "mode"),
    [
        ("glaive", 10, [1, 1], "disadvantage"),
        ("shortbow", 5, [1], "normal"),
        pytest.param("javelin-thrown", 30, [1, 1], "disadvantage", id="field_report_9"),
    ],
)
def test_case_50_distance_decides_an_attack_on_the_prone(table, weapon, feet, dice, mode):
    ada = table.character(
        "Ada", scores="14 14 10 10 10 10", gear="Glaive, Shortbow, Arrow, Javelin"
    )
    ogre = table.monster("ogre")
    table.effect(ogre, "Prone")
    assert table.attack(ada, weapon, ogre, distance=feet, dice=dice).roll.mode == mode


def test_case_51_long_range_hinders_and_beyond_it_is_refused(table):
    ada, ogre = master(table, "Longbow", more="9 arrows"), table.monster("ogre")
    assert table.attack(ada, "longbow", ogre, distance=150, dice=[1]).roll.mode == "normal"
    for feet in (155, 600):
        assert table.attack(ada, "longbow", ogre, distance=feet, dice=[1, 1]).roll.disadvantage == (
            "Long range",
        )
    with pytest.raises(Refused, match="reaches 600 ft"):
        table.use(ada, "longbow", ogre, distance=605)


@pytest.mark.parametrize(("size", "strength", "dice"), [("medium", 12, [1, 1]), ("small", 13, [1])])
def test_case_52_a_heavy_weapon_asks_for_strength_and_not_size(tmp_path, size, strength, dice):
    table = table_with(
        tmp_path,
        f"""
        [monsters.squire]
        hp = 9
        size = "{size}"
        scores = [{strength}, 10, 10, 10, 10, 10]
        gear.greatsword = 1
    """,
    )
    squire, bo = table.monster("squire"), table.character("Bo")
    table.fight()
    assert bool(table.attack(squire, "greatsword", bo, dice=dice).roll.disadvantage) == (
        strength < 13
    )


def test_case_54_graze_deals_the_ability_modifier_and_nothing_more(table):
    ada = master(table, "Greatsword", classes="Barbarian 1", more="Greatsword +1", features="Rage")
    table.use(ada, "rage")
    table.use(ada, "greatsword-plus-1", table.monster("ogre"), dice=[2])
    assert [(part.amount, part.type) for part in table.last(Damaged).parts] == [(4, "slashing")]


@pytest.mark.parametrize(("features", "second"), [("", 4), ("Two-Weapon Fighting", 7)])
def test_case_55_nick_makes_the_light_attack_without_the_bonus_action(table, features, second):
    ada = master(
        table,
        "Scimitar",
        "10 16 10 10 10 10",
        more="Shortsword, Dagger",
        features=f"Second Wind, {features}",
    )
    ogre = table.monster("ogre")
    table.fight(ada)
    table.use(ada, "shortsword", ogre, dice=[10, 4])
    table.use(ada, "scimitar", ogre, dice=[10, 4])
    assert table.hp(ogre) == 68 - 7 - second
    with pytest.raises(Refused, match="no action left"):
        table.use(ada, "dagger", ogre)
    table.use(ada, "second-wind", dice=[1])
    assert table.left(ada, "second-wind") == 1


def test_without_nick_the_light_attack_takes_the_bonus_action(table):
    ada, ogre = (
        table.character("Ada", gear="2 Daggers", features="Second Wind"),
        table.monster("ogre"),
    )
    table.fight(ada)
    table.use(ada, "dagger", ogre, dice=[1])
    table.use(ada, "dagger", ogre, dice=[1])
    with pytest.raises(Refused, match="no bonus action left"):
        table.use(ada, "second-wind")


def test_case_56_topple_forces_a_constitution_save(table):
    ada, bo = master(table, "Maul", classes="Fighter 5"), table.character("Bo")
    table.use(ada, "maul", bo, dice=[10, 1, 1, 12])
    save = table.last(TestRolled)
    assert (save.roll.total, save.dc, table.effects(bo)) == (14, 15, ["Prone"])


@pytest.mark.parametrize(("kind", "moves"), [("ogre", [("push", 10)]), ("adult red dragon", [])])
def test_case_57_push_moves_a_large_creature_and_provokes_nothing(table, kind, moves):
    table.use(master(table, "Warhammer"), "warhammer", table.monster(kind), dice=[15, 1])
    assert [(move.how, move.feet) for move in table.all(Moved)] == moves
    assert len(table.all(AttackRolled)) == 1


@pytest.mark.parametrize(("weapon", "effects"), [("Rapier", []), ("Mace", ["Sapped"])])
def test_case_58_vex_needs_damage_and_sap_only_a_hit(table, weapon, effects):
    ada, ogre = master(table, weapon, "4 4 10 10 10 10"), table.monster("ogre")
    table.use(ada, weapon, ogre, dice=[19, 1])
    assert (table.hp(ogre), table.effects(ogre)) == (68, effects)


def test_case_58_sap_lasts_to_the_start_of_the_next_turn_and_vex_to_its_end(table):
    ada, ogre = master(table, "Rapier, Mace", features="Extra Attack"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "mace", ogre, dice=[15, 1])
    table.use(ada, "rapier", ogre, dice=[15, 1])
    seen = []
    for _ in range(3):
        table.next_turn()
        seen.append(table.effects(ogre))
    assert seen == [["Sapped", "Vexed"], ["Vexed"], []]


def test_vex_and_sap_each_change_one_attack_roll(table):
    ada, bo = master(table, "Rapier, Mace"), table.character("Bo")
    table.use(ada, "rapier", bo, dice=[15, 1])
    assert table.attack(ada, "mace", bo, dice=[1, 15, 1]).roll.advantage == ("Vexed",)
    assert table.attack(bo, "unarmed-strike", ada, dice=[1, 15]).roll.disadvantage == ("Sapped",)
    assert table.effects(bo) == []


def test_cleave_attacks_a_second_creature_once_a_turn_without_the_modifier(table):
    ada = master(table, "Greataxe", features="Extra Attack")
    first, second = table.monster("ogre"), table.monster("ogre")
    table.fight(ada)
    table.play(ada, Move(to=second))
    table.use(ada, "greataxe", first, dice=[10, 6, 10, 6])
    table.use(ada, "greataxe", first, dice=[10, 6])
    assert (table.hp(first), table.hp(second)) == (48, 62)


def test_slow_takes_10_feet_once_even_from_an_archer_who_cannot_move(table):
    ada, ogre = master(table, "Longbow", more="2 arrows"), table.monster("ogre")
    table.effect(ada, "Rooted", modifiers="speed x0")
    for _ in range(2):
        table.use(ada, "longbow", ogre, dice=[15, 1])
    assert table.speed(ogre) == 30


def test_a_loading_weapon_fires_once_in_an_action(table):
    ada = table.character("Ada", gear="Light Crossbow, 5 bolts", features="Extra Attack")
    ogre = table.monster("ogre")
    table.fight(ada)
    table.use(ada, "light-crossbow", ogre, dice=[1])
    with pytest.raises(Refused, match="no action left"):
        table.use(ada, "light-crossbow", ogre)
