"""Concentration, its save, and what ends with it (SRD p179)."""

import pytest

from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.effects import EffectEnded
from innkeep_rules.systems.undo import Undo
from innkeep_rules.systems.vitals import Damaged
from tests.table import GM, table_with


@pytest.fixture
def ada(table):
    table.character(
        "Ada",
        "Cleric 5",
        hp=200,
        scores="10 10 14 10 10 10",
        saves="con",
        spells="Bless, Fire Bolt, Shield of Faith",
    )
    table.use("Ada", "bless", table.character("Bo"))
    return "Ada"


def test_case_30_the_dc_is_half_the_damage_from_10_to_30(table, ada):
    table.effect(ada, "Iron Will", modifiers="con save +30")
    dcs = []
    for amount in (1, 21, 22, 59, 60, 100):
        table.damage(ada, amount, dice=[1])
        dcs.append(table.last(TestRolled).dc)
        table.heal(ada, amount)
    assert dcs == [10, 10, 11, 29, 30, 30]


@pytest.mark.parametrize(("face", "left"), [(7, ["Bless"]), (6, [])])
def test_case_31_meeting_the_dc_keeps_the_spell(table, ada, face, left):
    table.damage(ada, 25, dice=[face])
    assert table.effects("Bo") == left


@pytest.mark.parametrize(("temp", "amount"), [(10, 6), pytest.param(5, 3, id="field_report_6")])
def test_case_32_damage_to_temporary_hit_points_still_forces_the_save(table, ada, temp, amount):
    table.heal(ada, temp, temporary=True)
    table.damage(ada, amount, dice=[10])
    assert table.last(TestRolled).dc == 10


def test_case_34_readying_a_spell_takes_concentration(table, ada):
    table.use(ada, "fire-bolt", tags=["ready"])
    assert table.effects("Bo") == []
    table.use(ada, "release", "Bo", dice=[15, 3, 4])
    assert (table.hp("Bo"), table.effects(ada)) == (13, [])
    assert table.last(Damaged).parts[0].source == "Fire Bolt"


def test_field_report_7_a_lapsing_maximum_is_not_damage(table, ada):
    table.effect(ada, "Vigor", modifiers="hp +10", duration="10s")
    table.heal(ada, 10)
    table.wait(10)
    assert not table.all(TestRolled) + table.all(Damaged)
    assert (table.hp(ada), table.effects("Bo")) == (200, ["Bless"])


def test_field_report_8_bless_helps_its_casters_concentration(table, ada):
    table.use(ada, "bless", ada)
    table.damage(ada, 1, dice=[2, 3])
    assert table.last(TestRolled).roll.total == 10


def test_a_second_concentration_spell_ends_the_first_and_a_player_can_let_go(table, ada):
    table.use(ada, "shield-of-faith", "Bo")
    assert (table.effects("Bo"), table.ac("Bo")) == (["Shield of Faith"], 12)
    table.use(ada, "end-concentration")
    assert table.effects("Bo") + table.effects(ada) == []


def test_the_chain_from_damage_to_anothers_lost_spell_is_one_intent_and_one_undo(table, ada):
    before = table.saved()
    table.damage(ada, 200)
    assert set(table.effects(ada)) == {"Unconscious", "Incapacitated", "Prone"}
    assert [ended.name for ended in table.all(EffectEnded)] == ["Concentrating on Bless", "Bless"]
    table.play(GM, Undo())
    assert table.saved() == before


def test_magic_missile_forces_one_save(table, ada):
    table.use(table.pregen("Cy", "wizard"), "magic-missile", ada, dice=[2, 10])
    assert (table.hp(ada), len(table.all(TestRolled))) == (191, 1)


def test_a_concentration_power_with_no_duration_lasts_until_it_is_broken(tmp_path):
    table = table_with(
        tmp_path,
        """
        [actions.brace]
        target = "self"
        concentration = true
        ops.apply.modifiers = { stat = "ac", bonus = 1 }
    """,
    )
    table.use(table.character("Ada"), "brace")
    assert table.ac("Ada") == 11
    table.damage("Ada", 1, dice=[1])
    assert table.ac("Ada") == 10


def test_a_long_rests_sleep_breaks_concentration(table):
    ada, bo = table.character("Ada", "Warlock 9", spells="Hex"), table.character("Bo")
    table.use(ada, "hex", bo, choice="str")
    table.rest(ada, "short")
    assert table.effects(bo) == ["Hexed"]
    table.rest(ada, "long")
    assert table.effects(bo) == []
