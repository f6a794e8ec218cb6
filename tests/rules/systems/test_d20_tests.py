"""Attack rolls, saves and checks (SRD p6-8)."""

import pytest

from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled


def duel(table, bonus, ac):
    return table.character("Ada", attacks=f"Blade {bonus:+} 1d6 slashing"), table.character(
        "Bo", ac=ac
    )


def test_case_1_an_attack_that_meets_armor_class_hits(table):
    ada, bo = duel(table, 5, ac=15)
    attack = table.attack(ada, "blade", bo, dice=[10, 4])
    assert (attack.roll.total, attack.outcome, table.hp(bo)) == (15, "hit", 16)


@pytest.mark.parametrize(
    ("bonus", "ac", "dice", "outcome"), [(0, 30, [20, 1, 1], "critical"), (15, 10, [1], "miss")]
)
def test_case_2_a_natural_20_or_1_decides_an_attack(table, bonus, ac, dice, outcome):
    ada, bo = duel(table, bonus, ac)
    assert table.attack(ada, "blade", bo, dice=dice).outcome == outcome


def test_case_3_a_natural_20_or_1_does_not_decide_a_save_or_check(table):
    ada = table.character("Ada", scores="28 8 10 10 10 10")
    save, check = table.roll(ada, "dex save", [20], dc=20), table.roll(ada, "str", [1], dc=10)
    assert (save.roll.total, save.success) == (19, False)
    assert (check.roll.total, check.success) == (10, True)


def test_case_4_one_disadvantage_cancels_any_number_of_advantages(table):
    ada, bo = duel(table, 4, ac=15)
    table.effect(ada, "Invisible")
    table.effect(ada, "Poisoned")
    table.effect(bo, "Blinded")
    roll = table.attack(ada, "blade", bo, dice=[9], tags=["advantage"]).roll
    assert (roll.total, len(roll.advantage), roll.disadvantage) == (13, 3, ("Poisoned",))


def test_case_5_a_dropped_20_is_no_critical(table):
    ada, bo = duel(table, 5, ac=15)
    attack = table.attack(ada, "blade", bo, dice=[20, 4], tags=["disadvantage"])
    assert (attack.roll.total, attack.outcome) == (9, "miss")


def test_case_6_heroic_inspiration_rerolls_one_die_and_the_new_one_stands(table):
    ada, bo = duel(table, 2, ac=15)
    table.effect(ada, "Heroic Inspiration")
    table.use(ada, "blade", bo, dice=[5, 17], tags=["disadvantage"])
    table.answer(ada, "heroic-inspiration", dice=[2])
    assert (table.last(AttackRolled).roll.total, table.effects(ada)) == (4, [])


def test_case_8_exhaustion_lowers_d20_tests_and_speed_and_nothing_else(table):
    ada = table.character(
        "Ada", "Wizard 5", hp=44, spells="Fire Bolt", attacks="Blade +7 1d6 slashing"
    )
    bo = table.character("Bo", ac=15)
    table.effect(ada, "Exhaustion", level=4)
    assert table.attack(ada, "blade", bo, dice=[15]).roll.total == 14
    assert (table.speed(ada), table[ada].max_hp.value, table[ada].spell_dc) == (10, 44, 11)


def test_a_check_lists_each_term(table):
    ada = table.character("Ada", scores="10 16 10 10 10 10", expertise="Stealth")
    table.effect(ada, "Luck", modifiers="check +1d4")
    roll = table.roll(ada, "stealth", [10, 3]).roll
    assert roll.terms == (("Dexterity", 3), ("Proficiency", 2), ("Expertise", 2), ("Luck (1d4)", 3))
    assert roll.total == 20


def test_passive_perception_gains_5_from_advantage(table):
    ada = table.character("Ada", scores="10 10 10 10 15 10", skills="Perception")
    assert table[ada].passive_perception == 14
    table.effect(ada, "Keen", modifiers="advantage on perception")
    assert table[ada].passive_perception == 19


def test_advantage_asked_for_goes_to_the_actors_check_and_never_to_a_forced_save(table):
    ada, bo = table.character("Ada"), table.character("Bo")
    table.use(ada, "hide", dice=[3, 16], tags=["advantage"])
    assert table.last(TestRolled).success
    table.use(ada, "grapple", bo, dice=[3], tags=["advantage"])
    assert table.last(TestRolled).roll.mode == "normal"
