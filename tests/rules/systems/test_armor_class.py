"""Armor Class, training and cover (SRD p15, p92, p177)."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.checks import TestRolled


def test_case_43_the_best_base_formula_wins(table):
    ada = table.character(
        "Ada",
        "Monk 1 / Wizard 1",
        scores="10 16 10 10 14 10",
        features="Unarmored Defense (Monk)",
        spells="Mage Armor",
    )
    assert table.ac(ada) == 15
    table.use(ada, "mage-armor")
    assert table[ada].armor_class.changes == (("Mage Armor", "base", 16),)


@pytest.mark.parametrize(("calling", "ac"), [("Barbarian", 17), ("Monk", 14)])
def test_case_44_only_a_barbarians_unarmored_defense_allows_a_shield(table, calling, ac):
    ada = table.character(
        "Ada",
        f"{calling} 1 / Fighter 1",
        scores="10 14 16 10 16 10",
        features=f"Unarmored Defense ({calling})",
        gear="Shield",
    )
    assert table.ac(ada) == ac


def test_case_45_ring_of_protection_and_cloak_stack_but_two_rings_do_not(table):
    ada = table.character(
        "Ada",
        scores="16 10 10 10 10 10",
        gear="Plate Armor, Shield, 2 Ring of Protection, Cloak of Protection",
    )
    table.attune(ada, "Ring of Protection", "Cloak")
    assert (table.ac(ada), table.roll(ada, "wis save", [10]).roll.total) == (22, 12)
    with pytest.raises(Refused, match="already attuned"):
        table.attune(ada, "Ring of Protection (2)")


def test_case_46_untrained_armor_hinders_and_an_untrained_shield_does_nothing(table):
    ada = table.character(
        "Ada",
        "Wizard 1",
        scores="10 14 10 10 10 10",
        gear="Leather Armor, Shield",
        spells="Fire Bolt",
    )
    assert table.ac(ada) == 13
    assert table.roll(ada, "dex save", [9, 9]).roll.mode == "disadvantage"
    assert table.roll(ada, "athletics", [9, 9]).roll.mode == "disadvantage"
    assert table.roll(ada, "wis save", [9]).roll.mode == "normal"
    with pytest.raises(Refused, match="because of Leather Armor"):
        table.use(ada, "fire-bolt", table.character("Bo"))


def test_case_48_only_the_best_cover_counts(table):
    ada = table.character("Ada", "Wizard 1", ac=13, scores="10 12 12 10 10 10")
    table.effect(ada, "Half Cover")
    assert table.ac(ada) == 15
    table.effect(ada, "Three-Quarters Cover")
    assert (table.ac(ada), table[ada].abilities[1].save, table[ada].abilities[2].save) == (18, 6, 1)
    table.use(table.pregen("Cy", "cleric"), "sacred-flame", ada, dice=[15])
    assert table.last(TestRolled).roll.total == 16


def test_case_48_total_cover_bars_direct_targeting(table):
    ada, ogre = table.pregen("Ada", "wizard"), table.monster("ogre")
    table.effect(ogre, "Total Cover")
    with pytest.raises(Refused, match="because of Total Cover"):
        table.use(ada, "fire-bolt", ogre)


def test_heavy_armor_slows_the_weak_and_medium_armor_caps_dexterity(table):
    ada = table.character("Ada", gear="Chain Mail")
    bo = table.character("Bo", scores="10 18 10 10 10 10", gear="Breastplate")
    assert (table.ac(ada), table.speed(ada), table.ac(bo)) == (16, 20, 16)
