"""Slots, upcasting, cantrips and rituals (SRD p25-26, p104-106)."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.powers import (
    PowerUsed,
)
from innkeep_rules.systems.vitals import Damaged


@pytest.mark.parametrize(("power", "dice"), [("fire-bolt", [1]), ("wand-of-magic-missiles", [1])])
def test_case_35_one_slot_a_turn_leaves_cantrips_and_items_free(table, power, dice):
    ada = table.character(
        "Ada", "Wizard 5", spells="Misty Step, Fireball, Fire Bolt", gear="Wand of Magic Missiles"
    )
    ogre = table.monster("ogre")
    table.fight(ada)
    table.use(ada, "misty-step")
    with pytest.raises(Refused, match="spent a spell slot this turn"):
        table.use(ada, "fireball", ogre)
    table.use(ada, power, ogre, dice=dice)
    assert table.last(PowerUsed).actor.name == ada


def test_case_36_two_castings_of_bless_add_one_d4(table):
    ada, bo = table.character("Ada", attacks="Blade +5 1d6 slashing"), table.character("Bo", ac=20)
    for cleric in ("Cy", "Di"):
        table.use(table.pregen(cleric, "cleric"), "bless", ada)
    assert table.attack(ada, "blade", bo, dice=[10, 3]).roll.total == 18
    table.use("Di", "end-concentration")
    assert table.effects(ada) == ["Bless"]


def test_case_37_cantrips_and_proficiency_follow_total_level(table):
    ada = table.character("Ada", "Fighter 4 / Wizard 1", spells="Fire Bolt")
    assert table.attack(ada, "fire-bolt", table.monster("ogre"), dice=[10, 4, 9]).roll.total == 13
    assert table.last(Damaged).amount == 13


@pytest.mark.parametrize(
    ("classes", "slots"),
    [
        pytest.param("Paladin 3 / Sorcerer 2", {1: 4, 2: 3}, id="case_38"),
        pytest.param("Paladin 5 / Fighter 4", {1: 4, 2: 2}, id="case_39"),
        ("Ranger 4 / Sorcerer 3", {1: 4, 2: 3, 3: 2}),
        ("Paladin 1 / Ranger 1", {1: 3}),
        ("Wizard 3", {1: 4, 2: 2}),
        ("Warlock 5", {3: 2}),
        ("Wizard 20", dict(enumerate([4, 3, 3, 3, 3, 2, 2, 1, 1], start=1))),
    ],
)
def test_case_38_and_case_39_slots_follow_caster_level(table, classes, slots):
    assert {
        pool.slot: pool.max for pool in table[table.character("Ada", classes)].pools if pool.slot
    } == slots


def test_case_40_a_pact_slot_casts_another_classs_spell_at_its_own_level(table):
    ada = table.character("Ada", "Warlock 5 / Wizard 3", spells="Magic Missile")
    table.use(ada, "magic-missile", table.monster("ogre"), level=3, dice=[1])
    assert (table.last(Damaged).times, table.left(ada, "pact-slot")) == (5, 1)


def test_case_41_a_ritual_takes_ten_minutes_and_no_slot_and_cannot_be_upcast(table):
    ada = table.character("Ada", "Wizard 3", spells="Detect Magic")
    table.effect(ada, "Deafened", duration="10 minutes")
    with pytest.raises(Refused, match="no level 2"):
        table.use(ada, "detect-magic", tags=["ritual"], level=2)
    table.use(ada, "detect-magic", tags=["ritual"])
    assert table.effects(ada) == ["Concentrating on Detect Magic", "Detect Magic"]
    assert table.left(ada, "slot-1") == 4


def test_field_report_12_a_warlock_casts_a_low_spell_with_its_pact_slot(table):
    ada = table.character("Ada", "Warlock 3", spells="Hex")
    table.use(ada, "hex", table.monster("ogre"), level=1, choice="str")
    assert (table.last(PowerUsed).slot, table.left(ada, "pact-slot")) == (2, 1)
