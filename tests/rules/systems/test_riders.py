"""Features, spells and items that bend a roll, a blow or a maximum."""

import pytest

from innkeep_rules.systems import checks, positions, vitals
from tests.table import Table


@pytest.fixture
def table():
    return Table()


def test_a_spiritual_weapon_strikes_from_afar_with_its_casters_ability(table):
    ada = table.character("Ada", "Cleric 3", scores="10 10 10 10 16 10", spells="Spiritual Weapon")
    ogre = table.monster("Ogre")
    table.fight(ada)
    table.attack(ada, "Spiritual Weapon", ogre, dice=[2])
    table.next_turn()
    table.next_turn()
    roll = table.attack(ada, "Spectral Strike", ogre, dice=[2]).roll
    assert roll.terms == (("Wisdom", 3), ("Proficiency", 2))
    assert not table.record(positions.Position, table[ada].creature.id).foes


def test_an_items_dc_holds_for_the_repeated_save_too(table):
    ada = table.character("Ada", "Wizard 5", gear="Wand of Binding")
    table.attune(ada, "Wand of Binding")
    bandit = table.monster("Bandit")
    table.fight(ada)
    table.use(ada, "Hold Person", bandit, dice=[1])
    table.next_turn(dice=[1])
    assert table.last(checks.TestRolled).dc == 17


def test_drains_add_up_and_kill_at_a_maximum_of_0(table):
    ada, specter = table.character("Ada", hp=20), table.monster("Specter")
    for faces, most in (([3, 3], 14), ([2, 2], 10)):
        table.attack(specter, "Life Drain", ada, dice=[15, *faces], override=True)
        assert table[ada].health.max == most
    table.attack(specter, "Life Drain", ada, dice=[15, 5, 5], override=True)
    assert table[ada].health.word == "dead"


def test_a_vampire_spawn_drinks_only_the_necrotic_part(table):
    ada, spawn = table.character("Ada", hp=40), table.monster("Vampire Spawn")
    table.damage(spawn, 20)
    table.use(spawn, "Bite", ada, dice=[1, 1, 2, 2, 2], override=True)
    assert (table.hp(ada), table[ada].health.max, table.last(vitals.Healed).amount) == (30, 34, 6)


def test_reliable_talent_lifts_only_a_trained_check(table):
    ada = table.character("Ada", "Rogue 7", features="Reliable Talent", skills="Stealth")
    trained, untrained = (table.roll(ada, skill, [2]).roll for skill in ("stealth", "arcana"))
    assert trained.terms[-1] == ("Reliable Talent (a die of 10)", 8)
    assert untrained.total == 2 + untrained.terms[0][1]
    assert trained.rerolled(15).lifted("Reliable Talent", 10).total == trained.total + 5


@pytest.mark.parametrize(
    ("gear", "die", "outcome", "dice"),
    [
        ("", 18, "hit", 1),
        ("", 19, "critical", 2),
        ("Adamantine Armor (breastplate)", 20, "hit", 1),
    ],
)
def test_the_critical_range_and_armor_against_it(table, gear, die, outcome, dice):
    ada = table.character("Ada", "Fighter 3", features="Improved Critical", gear="Mace")
    bo = table.character("Bo", gear=gear)
    assert table.attack(ada, "Mace", bo, dice=[die, *[1] * dice]).outcome == outcome


def test_a_survivor_gets_up_on_an_18(table):
    ada = table.character("Ada", "Fighter 18", features="Survivor")
    table.damage(ada, 20)
    table.roll(ada, "death save", [18, 2])
    assert table.hp(ada) == 1


def test_maximum_hp_follow_constitution(table):
    ada = table.character("Ada", "Fighter 5", scores="10 10 12 10 10 10", gear="Amulet of Health")
    table.attune(ada, "Amulet of Health")
    assert (table.hp(ada), table[ada].health.max) == (20, 20 + 5 * 3)
