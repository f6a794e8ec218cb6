"""Damage, healing and temporary Hit Points (SRD p16-18)."""

import pytest

from innkeep_rules.systems.vitals import Damaged, Fall, Healed
from tests.table import GM


@pytest.mark.parametrize(
    ("modifiers", "amount", "taken"),
    [
        pytest.param("", 17, 16, id="case_10"),
        pytest.param("", 7, 6, id="field_report_5"),
        pytest.param(", fire -5", 28, 22, id="p17"),
    ],
)
def test_case_10_adjustments_come_first_then_resistance_then_vulnerability(
    table, modifiers, amount, taken
):
    ada = table.character("Ada", hp=40)
    table.effect(ada, "Odd", modifiers=f"vulnerable to fire, resist fire{modifiers}")
    table.damage(ada, amount, "fire")
    assert table.hp(ada) == 40 - taken


def test_case_11_resistances_do_not_stack(table):
    ada = table.character("Ada")
    table.effect(ada, "Bark", modifiers="resist slashing")
    table.effect(ada, "Stone", modifiers="resist all damage")
    table.damage(ada, 15, "slashing")
    assert table.hp(ada) == 13


def test_each_damage_type_of_a_blow_meets_its_own_defence(table):
    skeleton = table.monster("skeleton")
    table.damage(skeleton, "2[bludgeoning] + 9[poison] + 1[fire]")
    assert table.hp(skeleton) == 13 - 5


def test_case_12_fireball_rolls_damage_once_for_all_targets(table):
    ada = table.character("Ada", "Wizard 5", scores="10 10 10 18 10 10", spells="Fireball")
    targets = [table.character(name, hp=40) for name in ("Bo", "Cy", "Di")]
    table.effect("Di", "Ward", modifiers="resist fire")
    table.use(ada, "fireball", *targets, dice=[6, 5, 4, 4, 3, 3, 1, 1, 14, 15, 18])
    assert [blow.amount for blow in table.all(Damaged)] == [27, 13, 6]


def test_case_13_damage_is_never_negative(table):
    ada, bo = table.character("Ada", scores="4 4 10 10 10 10", gear="Dagger"), table.character("Bo")
    assert table.attack(ada, "dagger", bo, dice=[15, 1]).outcome == "hit"
    assert table.hp(bo) == 20


def test_case_14_a_critical_hit_doubles_sneak_attack_dice_too(table):
    ada = table.character(
        "Ada", "Rogue 3", scores="10 16 10 10 10 10", gear="Rapier", features="Sneak Attack"
    )
    table.use(
        ada, "rapier", table.monster("ogre"), dice=[20, 2, 5, 2, 1, 3, 4, 6], tags=["advantage"]
    )
    assert table.last(Damaged).amount == 24


def test_case_15_fixed_damage_takes_no_modifier_and_has_no_dice_to_double(table):
    ada = table.character("Ada", scores="10 18 10 10 10 10", gear="Blowgun, Needle")
    table.use(ada, "blowgun", table.monster("ogre"), distance=20, dice=[20])
    assert table.last(Damaged).amount == 1


def test_case_16_resistance_comes_before_temporary_hit_points(table):
    ada = table.character("Ada")
    table.heal(ada, 6, temporary=True)
    table.effect(ada, "Ward", modifiers="resist cold")
    table.damage(ada, 17, "cold")
    assert (table[ada].health.temp, table.hp(ada)) == (0, 18)


@pytest.mark.parametrize(("has", "offered", "keeps"), [(8, 5, 8), (10, 12, 12)])
def test_case_17_temporary_hit_points_do_not_add_up(table, has, offered, keeps):
    ada = table.character("Ada")
    table.heal(ada, has, temporary=True)
    table.heal(ada, offered, temporary=True)
    assert table[ada].health.temp == keeps


def test_case_19_cure_wounds_upcasts_and_stops_at_the_maximum(table):
    ada = table.character(
        "Ada", "Cleric 3", hp=30, scores="10 10 10 10 16 10", spells="Cure Wounds"
    )
    table.damage(ada, 20)
    table.use(ada, "cure-wounds", level=2, dice=[8, 7, 4, 2])
    healed = table.last(Healed)
    assert (healed.roll.total, healed.amount, table.hp(ada), table.left(ada, "slot-2")) == (
        24,
        20,
        30,
        1,
    )


@pytest.mark.parametrize(("feet", "dice"), [(35, [2, 4, 5]), (300, [1] * 20)])
def test_case_20_a_fall_deals_up_to_20d6_and_leaves_prone(table, feet, dice):
    ada = table.character("Ada", hp=30)
    table.play(GM, Fall(targets=[ada], feet=feet), dice)
    assert (table.hp(ada), table.effects(ada)) == (30 - sum(dice), ["Prone"])


def test_a_fall_that_does_no_damage_leaves_the_creature_standing(table):
    ada = table.character("Ada")
    table.effect(ada, "Rubber", modifiers="immune to bludgeoning")
    table.play(GM, Fall(targets=[ada], feet=10), [6])
    assert (table.hp(ada), table.effects(ada)) == (20, ["Rubber"])


def test_burning_hurts_each_turn_until_an_action_puts_it_out(table):
    ada, _ = table.character("Ada"), table.monster("ogre")
    table.effect(ada, "Prone")
    table.effect(ada, "Burning")
    table.fight(ada, dice=[3])
    table.use(ada, "put-out-the-fire")
    assert (table.hp(ada), table.effects(ada)) == (17, ["Prone"])
