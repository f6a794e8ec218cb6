"""Short and Long Rests (SRD p185, p187)."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.fights import (
    EndFight,
)
from innkeep_rules.systems.rests import Rest, Rested, SpendHitDie
from tests.table import GM


def test_case_66_a_long_rest_restores_everything_and_one_level_of_exhaustion(table):
    ada = table.character("Ada", "Wizard 8", hp=60, spells="Mage Armor")
    table.damage(ada, 57)
    table.rest(ada, "short", [1] * 8, hit_dice=8)
    table.damage(ada, 8)
    table.use(ada, "mage-armor")
    table.effect(ada, "Exhaustion")
    table.heal(ada, 5, temporary=True)
    health = table.rest(ada, "long").health
    assert (health.hp, health.temp, table.effects(ada)) == (60, 0, [])
    assert (table.left(ada, "hit-d6"), table.left(ada, "slot-1")) == (8, 4)


def test_case_67_a_long_rest_broken_by_a_fight_is_a_short_one_and_resumes(table):
    ada = table.character("Ada")
    rested = table.rest(ada, "long", interrupted_after="3 hours")
    assert (rested.kind, rested.still_needs) == ("short", 6 * 3600)
    table.fight(ada)
    table.next_turn()
    table.play(GM, EndFight())
    assert table.rest(ada, "long", interrupted_after="6 hours").kind == "long"


def test_case_67_a_broken_short_rest_gives_nothing(table):
    ada = table.pregen("Ada", "fighter")
    table.use(ada, "second-wind", dice=[1])
    assert table.rest(ada, "short", interrupted_after="50 minutes").kind is None
    assert table.left(ada, "second-wind") == 1


@pytest.mark.parametrize("kind", ["short", "long"])
def test_case_68_nobody_rests_at_0_hp(table, kind):
    table.damage(table.character("Ada"), 20)
    with pytest.raises(Refused, match="at least 1 HP"):
        table.rest("Ada", kind)


def test_case_68_long_rests_are_16_hours_apart(table):
    table.rest(table.character("Ada"), "long")
    table.pass_time("10 hours")
    with pytest.raises(Refused, match="in 6 hours"):
        table.rest("Ada", "long")
    assert table.rest("Ada", "long", wait=True).kind == "long"


def test_one_who_dies_during_an_overridden_rest_gains_nothing(table):
    table.damage(table.character("Ada"), 20)
    table.play(GM, Rest(kind="long", targets=["Ada"], override=True), [1, 1])
    assert (table.hp("Ada"), table.all(Rested)) == (0, [])


@pytest.mark.parametrize(
    ("classes", "dice"),
    [
        ("Fighter 5 / Barbarian 5", {"hit-d10": 5, "hit-d12": 5}),
        ("Fighter 5 / Paladin 5", {"hit-d10": 10}),
        ("Cleric 5 / Paladin 5", {"hit-d8": 5, "hit-d10": 5}),
    ],
)
def test_case_69_hit_dice_are_pooled_by_size(table, classes, dice):
    sheet = table[table.character("Ada", classes)]
    assert {pool.id: pool.max for pool in sheet.pools if not pool.slot} == dice
    assert sheet.proficiency == 4


def test_a_short_rest_spends_hit_dice_and_returns_pact_slots_only(table):
    ada = table.character(
        "Ada", "Warlock 3 / Wizard 1", scores="10 10 14 10 10 10", spells="Mage Armor"
    )
    for level in (1, 2):
        table.use(ada, "mage-armor", level=level)
    table.damage(ada, 15)
    assert table.rest(ada, "short", [4], hit_dice=1).regained == (("Level 2 pact slots", 1),)
    table.play(ada, SpendHitDie(), [1])
    assert (table.hp(ada), table.left(ada, "slot-1"), table.left(ada, "hit-d8")) == (14, 1, 1)


def test_arcane_recovery_gives_a_level_4_wizard_two_levels_of_slots(table):
    ada = table.character("Ada", "Wizard 4", spells="Mage Armor", features="Arcane Recovery")
    for _ in range(3):
        table.use(ada, "mage-armor")
    table.rest(ada, "short")
    assert table.left(ada, "slot-1") == 3


def test_a_party_rest_spends_nobody_elses_hit_dice_and_only_a_gm_chooses_cures(table):
    ada, bo = table.character("Ada"), table.character("Bo")
    table.damage(bo, 10)
    table.effect(bo, "Poisoned")
    assert table.rest(ada, "short", targets=["party"]).hit_die == 10
    with pytest.raises(Refused, match="Only a GM"):
        table.rest(bo, "long", ends=["Poisoned"])
    table.rest(GM, "long", targets=["party"], ends=["Poisoned"])
    assert (table.hp(bo), table.effects(bo)) == (20, [])


def test_a_rest_offers_no_refill_of_a_pool_that_is_full(table):
    sorcerer = table.character("Zed", "Sorcerer 9", features="Font of Magic, Sorcerous Restoration")
    table.play(sorcerer, Rest(kind="short"))
    assert not table.waiting
