"""Species, feats, and the features of the Barbarian, Bard, Cleric, Druid and Fighter."""

import json
from pathlib import Path

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.powers import Move
from innkeep_rules.vocabulary import number

ENTRIES = built_in_rules().catalogue.entries
FEATURES = ENTRIES["features"]
LEVELS = Path(__file__).parents[3] / "shared/data/5e-bits/5e-SRD-Levels.json"
STRONG, WISE = "16 10 10 10 10 10", "10 10 10 10 16 16"


@pytest.fixture(scope="module")
def rows():
    if not LEVELS.exists():
        pytest.skip("5e-bits' class tables are not in ../shared")
    return json.loads(LEVELS.read_text(encoding="utf-8"))


def table_of(rows, key):
    found = [row for row in rows if row["class"]["index"] == key and "subclass" not in row]
    assert len(found) == 20
    return found


def uses(key):
    return FEATURES[key].powers[key].uses.max


@pytest.mark.parametrize(
    ("key", "column", "formula"),
    [
        ("barbarian", "rage_count", uses("rage")),
        ("barbarian", "rage_damage_bonus", ENTRIES["effects"]["raging"].modifiers[1].bonus),
        (
            "bard",
            "bardic_inspiration_die",
            FEATURES["bardic-inspiration"].powers["bardic-inspiration"].ops[0].amount,
        ),
        (
            "cleric",
            "channel_divinity_charges",
            FEATURES["channel-divinity-cleric"].pools["channel-divinity-cleric"].max,
        ),
        ("druid", "wild_shape_uses", uses("wild-shape")),
        ("fighter", "second_wind_uses", uses("second-wind")),
    ],
)
def test_pools_and_dice_match_the_class_tables(rows, key, column, formula):
    gained = [row for row in table_of(rows, key) if row["class_specific"].get(column)]
    theirs = {row["level"]: row["class_specific"][column] for row in gained}
    assert len(theirs) >= 19
    assert {level: number(formula, lambda _, n=level: n) for level in theirs} == theirs


def test_a_breath_weapon_takes_the_place_of_one_attack(table):
    features = "Breath Weapon (Fire), Extra Attack"
    ada = table.character("Ada", "Fighter 5", scores="10 10 14 10 10 10", features=features)
    ogre = table.monster("ogre")
    table.fight(ada)
    table.use(ada, "breath-weapon", ogre, dice=[2, 5, 6])
    assert (table.last(TestRolled).dc, table.hp(ogre)) == (13, 57)
    assert table.attack(ada, "unarmed-strike", ogre, dice=[15]).outcome == "hit"


def test_luck_rerolls_only_a_1(table):
    ada, ogre = table.character("Ada", features="Luck"), table.monster("ogre")
    assert table.attack(ada, "unarmed-strike", ogre, dice=[2]).outcome == "miss"
    assert table.attack(ada, "unarmed-strike", ogre, dice=[1, 15]).outcome == "hit"


def test_stones_endurance_takes_its_roll_off_a_hit(table):
    ada = table.character("Ada", scores="10 10 14 10 10 10", features="Stone's Endurance")
    ogre = table.monster("ogre")
    table.fight(ada)
    table.next_turn()
    table.use(ogre, "greatclub", ada, dice=[15, 4, 4])
    table.answer(ada, "stones-endurance", dice=[5])
    assert table.hp(ada) == 20 - (12 - 7)


def test_relentless_endurance_works_once(table):
    ada = table.character("Ada", features="Relentless Endurance")
    table.damage(ada, 25)
    assert table.hp(ada) == 1
    table.damage(ada, 5)
    assert table.hp(ada) == 0


def test_frenzy_adds_dice_to_the_first_reckless_hit(table):
    features = "Rage, Reckless Attack, Frenzy, Extra Attack"
    ada = table.character("Ada", "Barbarian 5", scores=STRONG, features=features)
    ogre = table.monster("ogre")
    table.fight(ada)
    table.use(ada, "rage")
    table.use(ada, "reckless-attack")
    table.use(ada, "unarmed-strike", ogre, dice=[2, 15, 3, 4])
    table.use(ada, "unarmed-strike", ogre, dice=[2, 15])
    assert table.hp(ogre) == 68 - 13 - 6


def test_a_brutal_strike_trades_advantage_for_dice_and_two_effects(table):
    features = "Reckless Attack, Brutal Strike, Improved Brutal Strike (Level 17), Extra Attack"
    ada = table.character("Ada", "Barbarian 17", scores=STRONG, features=features)
    bo, ogre = table.character("Bo"), table.monster("ogre")
    table.fight(ada, bo)
    table.use(ada, "reckless-attack")
    table.use(ada, "brutal-strike", choice="hamstring")
    table.use(ada, "second-brutal-effect", choice="sundering")
    table.use(ada, "unarmed-strike", ogre, dice=[15, 3, 4])
    assert (table.hp(ogre), table.speed(ogre)) == (57, 25)
    with pytest.raises(Refused, match="one Brutal Strike"):
        table.use(ada, "brutal-strike", choice="forceful")
    assert table.attack(ada, "unarmed-strike", ogre, dice=[2, 15]).armor_class.value == 11
    table.next_turn()
    assert table.attack(bo, "unarmed-strike", ogre, dice=[5]).outcome == "hit"
    assert table.effects(ogre) == ["Hamstrung"]


def test_a_staggered_creature_makes_no_opportunity_attack(table):
    features = "Reckless Attack, Improved Brutal Strike"
    ada, ogre = table.character("Ada", "Barbarian 13", features=features), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "reckless-attack")
    table.use(ada, "improved-brutal-strike", choice="staggering")
    table.use(ada, "unarmed-strike", ogre, dice=[15, 3])
    table.play(ada, Move(to="away"))
    assert table.hp(ada) == 20


def test_relentless_rage_gets_harder_until_a_rest(table):
    ada = table.character("Ada", "Barbarian 11", hp=50, features="Rage, Relentless Rage")
    table.use(ada, "rage")
    for dc in (10, 15, 20):
        table.damage(ada, table.hp(ada) + 3, "fire", dice=[20])
        assert (table.last(TestRolled).dc, table.hp(ada)) == (dc, 22)
    table.rest(ada, "short", dice=lambda _: 1)
    table.use(ada, "rage")
    table.damage(ada, table.hp(ada), "fire", dice=[1])
    assert (table.last(TestRolled).dc, table.hp(ada)) == (10, 0)


def test_a_persistent_mindless_rage_ends_fear_and_needs_no_feeding(table):
    features = "Rage, Persistent Rage, Mindless Rage"
    ada = table.character("Ada", "Barbarian 15", features=features)
    table.monster("ogre")
    table.effect(ada, "frightened")
    table.fight(ada)
    table.use(ada, "rage")
    table.effect(ada, "charmed")
    table.effect(ada, "stunned")
    for _ in range(4):
        table.next_turn()
    assert {"Raging", "Frightened", "Charmed"}.intersection(table.effects(ada)) == {"Raging"}
    table.effect(ada, "unconscious")
    assert "Raging" not in table.effects(ada)


def test_a_raging_champion_sneaks_by_strength_and_cannot_roll_under_it(table):
    features = "Rage, Primal Knowledge, Primal Champion, Indomitable Might"
    ada = table.character("Ada", "Barbarian 20", scores="22 8 10 10 10 10", features=features)
    assert table.roll(ada, "athletics", [2], dc=25).roll.total == 25
    table.use(ada, "rage")
    assert table.roll(ada, "stealth", [2, 10]).roll.total == 17


def test_cutting_words_turns_a_hit_into_a_miss(table):
    features = "Bardic Inspiration, Cutting Words"
    ada = table.character("Ada", "Bard 3", scores=WISE, features=features)
    ogre = table.monster("ogre")
    table.fight(ada)
    table.next_turn()
    table.use(ogre, "greatclub", ada, dice=[6])
    table.answer(ada, "cutting-words", dice=[3])
    assert (table.hp(ada), table.left(ada, "bardic-inspiration")) == (20, 2)


@pytest.mark.parametrize(("die", "left"), [(1, 3), (10, 2)])
def test_peerless_skill_is_spent_only_if_it_works(table, die, left):
    features = "Bardic Inspiration, Peerless Skill"
    ada = table.character("Ada", "Bard 14", scores=WISE, features=features)
    table.use(ada, "unarmed-strike", table.monster("ogre"), dice=[2])
    table.answer(ada, "peerless-skill", dice=[die])
    assert table.left(ada, "bardic-inspiration") == left


@pytest.mark.parametrize(("die", "left"), [(1, 2), (10, 1)])
def test_tactical_mind_is_spent_only_if_it_works(table, die, left):
    ada = table.character("Ada", "Fighter 2", features="Second Wind, Tactical Mind")
    table.use(ada, "hide", dice=[8])
    table.answer(ada, "tactical-mind", dice=[die])
    assert table.left(ada, "second-wind") == left


def test_a_bard_regains_inspiration_up_to_two_and_for_a_slot(table):
    features = "Bardic Inspiration, Font of Inspiration, Superior Inspiration"
    ada, bo = table.character("Ada", "Bard 18", scores=WISE, features=features), "Bo"
    table.character(bo)
    for _ in range(2):
        table.use(ada, "bardic-inspiration", bo)
    table.monster("ogre")
    table.fight(ada)
    assert table.left(ada, "bardic-inspiration") == 2
    table.use(ada, "font-of-inspiration")
    assert (table.left(ada, "bardic-inspiration"), table.left(ada, "slot-1")) == (3, 3)


def test_searing_does_not_end_a_turning_but_other_damage_does(table):
    features = "Channel Divinity (Cleric), Sear Undead"
    ada = table.character("Ada", "Cleric 5", scores=WISE, features=features)
    zombie = table.monster("zombie")
    table.use(ada, "turn-undead", zombie, dice=[2, 1, 1, 1])
    assert (table.hp(zombie), "Turned" in table.effects(zombie)) == (12, True)
    table.damage(zombie, 1)
    assert table.effects(zombie) == []


def test_a_life_cleric_heals_more_and_shares_in_it(table):
    features = "Disciple of Life, Blessed Healer"
    ada = table.character("Ada", "Cleric 6", scores=WISE, features=features, spells="Cure Wounds")
    bo = table.character("Bo")
    table.damage(ada, 15)
    table.damage(bo, 15)
    table.use(ada, "cure-wounds", bo, dice=[1, 1])
    assert (table.hp(ada), table.hp(bo)) == (8, 13)


def test_potent_spellcasting_adds_wisdom_and_later_gives_temporary_hp(table):
    features = "Potent Spellcasting (Cleric), Improved Blessed Strikes"
    ada = table.character("Ada", "Cleric 14", scores=WISE, features=features, spells="Sacred Flame")
    ogre = table.monster("ogre")
    table.use(ada, "sacred-flame", ogre, dice=[2, 1, 1, 1])
    assert (table.hp(ogre), table[ada].health.temp) == (62, 6)


def test_primal_strike_deals_the_element_that_was_set(table):
    ada = table.character("Ada", "Druid 7", gear="Club", features="Primal Strike")
    bo = table.character("Bo", features="Damage Resistance (Cold)")
    table.monster("ogre")
    table.fight(ada, bo)
    table.use(ada, "set-primal-damage", choice="thunder")
    table.use(ada, "set-primal-damage", choice="cold")
    table.use(ada, "club", bo, dice=[15, 1, 8])
    assert table.hp(bo) == 15


def test_a_land_brings_spells_a_ward_and_aid(table):
    features = "Wild Shape, Arid Land, Nature's Ward, Land's Aid"
    ada = table.character("Ada", "Druid 10", scores=WISE, features=features)
    ogre = table.monster("ogre")
    table.damage(ada, 20, "fire")
    table.use(ada, "lands-aid", ogre, dice=[2, 1, 1, 1])
    table.use(ada, "healing-flowers", ada, dice=[2, 2, 2])
    table.use(ada, "fireball", ogre, dice=[2, *[1] * 8])
    assert (table.hp(ada), table.hp(ogre), table.left(ada, "slot-3")) == (16, 57, 2)


def test_two_wild_shapes_make_a_level_4_slot(table):
    features = "Wild Shape, Archdruid"
    ada = table.character("Ada", "Druid 20", features=features, spells="Cure Wounds")
    table.use(ada, "cure-wounds", level=4, dice=[1] * 8)
    table.use(ada, "nature-magician-4")
    assert (table.left(ada, "slot-4"), table.left(ada, "wild-shape")) == (3, 2)
    with pytest.raises(Refused, match="Nature Magician"):
        table.use(ada, "nature-magician-2")


def test_indomitable_rerolls_a_save_with_the_fighters_level(table):
    ada = table.character("Ada", "Fighter 9", features="Indomitable")
    bo = table.character("Bo", "Cleric 1", spells="Sacred Flame")
    table.use(bo, "sacred-flame", ada, dice=[2])
    table.answer(ada, "indomitable", dice=[5])
    assert (table.last(TestRolled).roll.total, table.left(ada, "indomitable")) == (14, 0)


def test_studied_attacks_follow_a_miss_with_advantage_once(table):
    ada = table.character("Ada", "Fighter 13", features="Studied Attacks")
    ogre = table.monster("ogre")
    rolls = [table.attack(ada, "unarmed-strike", ogre, dice=d) for d in ([2], [2, 15], [15])]
    assert [each.roll.mode for each in rolls] == ["normal", "advantage", "normal"]
