"""The features of the Monk, Paladin, Ranger, Rogue, Sorcerer, Warlock and Wizard."""

import json
from pathlib import Path

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.fights import JoinFight
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.powers import Move
from innkeep_rules.systems.rests import Rest
from innkeep_rules.systems.vitals.commands import Fall
from innkeep_rules.vocabulary import fill_braces, number, ops, parts_of
from tests.table import GM

ENTRIES = built_in_rules().catalogue.entries
FEATURES = ENTRIES["features"]
CLASSES = ("monk", "paladin", "ranger", "rogue", "sorcerer", "warlock", "wizard")
LEVELS = Path(__file__).parents[3] / "shared" / "data" / "5e-bits" / "5e-SRD-Levels.json"
needs_data = pytest.mark.skipif(not LEVELS.is_file(), reason="5e-bits is not in ../shared/data")
OGRE = 68


def rows(key):
    return [row for row in json.loads(LEVELS.read_text()) if row["class"]["index"] == key]


def hero(table, key, level, *picks, name="Ada", **more):
    """A character with all that its class and subclass give by this level."""
    progression = ENTRIES["progressions"][key]
    tracks = (progression, *progression.subclasses.values())
    own = [f for t in tracks for at, keys in t.features.items() if at <= level for f in keys]
    names = ", ".join(FEATURES[feature].name for feature in (*own, *picks))
    more = {"scores": "10 16 10 10 14 16", "hp": 60, **more}
    return table.character(name, f"{key} {level}", features=names, **more)


def figures(key, level):
    def scope(_name):
        return level

    def pool(feature):
        entry = FEATURES[feature]
        return number(
            (next(iter(entry.pools.values()), None) or entry.powers[feature].uses).max, scope
        )

    if key == "monk":
        strike = FEATURES["martial-arts"].powers["martial-strike"].ops[0].hit[0].damage
        speed = number(FEATURES["unarmored-movement"].modifiers[0].bonus, scope)
        return {
            "martial_arts_die": int(fill_braces(strike, scope).split()[0].removeprefix("1d")),
            "focus_points": pool("monks-focus") * (level >= 2),
            "unarmored_movement_bonus": speed * (level >= 2),
        }
    if key == "rogue":
        parts = parts_of(ENTRIES["effects"]["cunning-sneak-attack"])
        dice = next(part.add for part in parts if isinstance(part, ops.Amend))
        count, sides = fill_braces(dice.replace("amount", "0"), scope).split("d")
        return {"sneak_attack": {"dice_count": int(count), "dice_value": int(sides)}}
    if key == "warlock":
        counts = ENTRIES["progressions"][key].picks[0].counts
        return {"eldritch_invocations": max(n for at, n in counts.items() if at <= level)}
    column, feature, first = {
        "paladin": ("channel_divinity_charges", "channel-divinity-paladin", 3),
        "ranger": ("favored_enemies", "favored-enemy", 1),
        "sorcerer": ("sorcery_points", "font-of-magic", 2),
    }[key]
    return {column: pool(feature) * (level >= first)}


@needs_data
@pytest.mark.parametrize("key", CLASSES[:-1])
def test_pools_and_dice_match_5e_bits_at_every_level(key):
    theirs = {row["level"]: row["class_specific"] for row in rows(key) if "subclass" not in row}
    assert {level: figures(key, level) for level in range(1, 21)} == theirs


def test_martial_arts_uses_dexterity_until_armor_goes_on(table):
    ogre = table.monster("ogre")
    ada = hero(table, "monk", 1, gear="Spear")
    bo = hero(table, "monk", 1, name="Bo", gear="Spear, Leather Armor")
    assert table.attack(ada, "spear", ogre, dice=[10, 1]).roll.total == 15
    table.use(ada, "bonus-strike", ogre, dice=[10, 6])
    assert table.hp(ogre) == OGRE - 4 - 9
    with pytest.raises(Refused, match="no armor"):
        table.use(bo, "bonus-strike", ogre)


def test_each_hit_of_a_flurry_takes_one_open_hand_technique(table):
    ada, ogre = hero(table, "monk", 3), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "flurry-of-blows", ogre, dice=[15, 1])
    table.answer(ada, "open-hand-topple", dice=[12, 15, 15, 1])
    table.answer(ada, "open-hand-addle")
    table.play(ada, Move(to="away"))
    assert (table.all(AttackRolled), table.effects(ogre)) == ([], ["Prone", "Addled"])
    assert (table.hp(ogre), table.left(ada, "focus-points")) == (OGRE - 8, 2)


def test_patient_defense_and_flurry_grow_at_level_10(table):
    ada, ogre = hero(table, "monk", 10), table.monster("ogre")
    table.use(ada, "patient-defense", dice=[8, 8])
    assert (table.effects(ada), table[ada].health.temp) == (["Disengaged", "Dodging"], 16)
    table.use(ada, "flurry-of-blows", ogre, dice=[1, 1, 1])
    assert len(table.all(AttackRolled)) == 3


@pytest.mark.parametrize(
    ("face", "effects"), [(9, ["Stunned", "Incapacitated"]), (10, ["Staggered", "Off Guard"])]
)
def test_stunning_strike_is_a_save_against_wisdom(table, face, effects):
    ada, ogre = hero(table, "monk", 5), table.monster("ogre")
    table.use(ada, "martial-strike", ogre, dice=[15, 1])
    table.answer(ada, "stunning-strike", dice=[face])
    assert (table.last(TestRolled).dc, table.effects(ogre)) == (13, effects)


@pytest.mark.parametrize(("blow", "die", "lost"), [([8, 8], 4, 10), ([1, 1], 10, 0)])
def test_deflect_attacks_takes_from_the_blow_and_never_heals(table, blow, die, lost):
    ada, ogre = hero(table, "monk", 3), table.monster("ogre")
    table.fight()
    table.use(ogre, "greatclub", ada, dice=[15, *blow])
    table.answer(ada, "deflect-attacks", dice=[die])
    assert table.hp(ada) == 60 - lost


def test_slow_fall_takes_five_for_each_level_from_a_fall(table):
    ada = hero(table, "monk", 4)
    table.play(GM, Fall(targets=[ada], feet=40), [6] * 4)
    assert table.hp(ada) == 56


@pytest.mark.parametrize(("spent", "left"), [(0, 15), (13, 4)])
def test_perfect_focus_only_raises_focus_to_four(table, spent, left):
    ada = hero(table, "monk", 15)
    for _ in range(spent):
        table.use(ada, "step-of-the-wind")
    table.monster("ogre")
    table.play(ada, JoinFight(), [10])
    assert table.left(ada, "focus-points") == left


def test_body_and_mind_stops_at_25(table):
    ada = hero(table, "monk", 20, scores="10 22 10 10 20 10")
    assert [line.score.value for line in table[ada].abilities] == [10, 25, 10, 10, 24, 10]


def test_cunning_strike_trades_a_sneak_attack_die_for_its_effect(table):
    ada, ogre = hero(table, "rogue", 5, "extra-attack", gear="Rapier"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "cunning-strike", choice="poison")
    table.use(ada, "rapier", ogre, tags=["advantage"], dice=[15, 15, 1, 6, 6, 10])
    assert (table.last(TestRolled).dc, table.effects(ogre)) == (14, ["Cunning Poison", "Poisoned"])
    with pytest.raises(Refused, match="has been dealt"):
        table.use(ada, "cunning-strike", choice="trip")
    table.use(ada, "rapier", ogre, tags=["advantage"], dice=[15, 15, 1])
    assert table.hp(ogre) == OGRE - 16 - 4
    table.next_turn()
    table.next_turn([11])
    assert (table.last(TestRolled).dc, table.effects(ogre)) == (14, [])


def test_knock_out_costs_six_dice_and_outlasts_its_own_blow(table):
    ada, ogre = hero(table, "rogue", 14, gear="Rapier"), table.monster("ogre")
    table.fight(ada)
    table.use(ada, "devious-strike", choice="knock-out")
    table.use(ada, "rapier", ogre, tags=["advantage"], dice=[15, 15, 1, 6, 1])
    assert "Unconscious" in table.effects(ogre)
    table.damage(ogre, 1)
    assert table.effects(ogre) == ["Prone"]


def test_sculpt_spells_spares_an_ally_all_of_the_damage(table):
    ada, bo = hero(table, "wizard", 6, spells="Burning Hands"), table.character("Bo")
    ogre = table.monster("ogre")
    table.use(ada, "sculpt-spells", bo)
    table.use(ada, "burning-hands", bo, ogre, dice=[3, 3, 3, 1, 1])
    assert (table.hp(bo), table.hp(ogre)) == (20, OGRE - 9)


def test_lay_on_hands_gives_no_more_than_is_left(table):
    ada = hero(table, "paladin", 2)
    table.damage(ada, 30)
    table.use(ada, "lay-on-hands", choice="3")
    assert (table.hp(ada), table.left(ada, "lay-on-hands")) == (33, 7)
    table.use(ada, "lay-on-hands", choice="20")
    assert (table.hp(ada), table.left(ada, "lay-on-hands")) == (40, 0)


def test_paladins_smite_spends_no_slot(table):
    ada, ogre = hero(table, "paladin", 2, gear="Mace"), table.monster("ogre")
    table.use(ada, "mace", ogre, dice=[15])
    table.answer(ada, "paladins-smite", dice=[1, 8, 8])
    assert (table.hp(ogre), table.left(ada, "slot-1")) == (OGRE - 17, 2)


def test_a_shared_aura_fails_with_its_paladin(table):
    ada, bo = hero(table, "paladin", 10), table.character("Bo")
    table.play(bo, Move(to=ada))
    table.effect(bo, "frightened")
    assert "Frightened" not in table.effects(bo)
    assert [table.roll(who, "int save", [10]).roll.total for who in (ada, bo)] == [13, 13]
    table.effect(ada, "stunned")
    assert [table.roll(who, "int save", [10]).roll.total for who in (ada, bo)] == [10, 10]


@pytest.mark.parametrize(("level", "sides"), [(1, 6), (20, 10)])
def test_favored_enemy_marks_with_no_slot_and_foe_slayer_raises_the_die(table, level, sides):
    ada, ogre = hero(table, "ranger", level), table.monster("ogre")
    slots = table.left(ada, "slot-1")
    table.use(ada, "favored-enemy", ogre)
    table.use(ada, "unarmed-strike", ogre, dice=lambda most: min(most, 15))
    assert (table.hp(ogre), table.left(ada, "slot-1")) == (OGRE - 1 - sides, slots)


def test_colossus_slayer_needs_a_wound_and_horde_breaker_adds_one_attack(table):
    ada = hero(table, "ranger", 3, "colossus-slayer", "horde-breaker", gear="Mace")
    ogre = table.monster("ogre")
    table.fight(ada)
    table.use(ada, "mace", ogre, dice=[15, 1])
    table.use(ada, "horde-breaker")
    table.use(ada, "mace", ogre, dice=[15, 1, 8])
    with pytest.raises(Refused, match="no action left"):
        table.use(ada, "mace", ogre)
    assert table.hp(ogre) == OGRE - 10


def test_font_of_magic_trades_points_and_slots_both_ways(table):
    ada = hero(table, "sorcerer", 3, spells="Mage Armor")
    table.use(ada, "mage-armor")
    table.use(ada, "create-level-1-slot")
    table.use(ada, "convert-level-2-slot")
    assert [table.left(ada, pool) for pool in ("slot-1", "slot-2", "sorcery-points")] == [4, 1, 3]


def test_sorcerous_restoration_is_offered_at_a_short_rest(table):
    ada = hero(table, "sorcerer", 5, "subtle-spell")
    for _ in range(3):
        table.use(ada, "subtle-spell")
    table.play(ada, Rest(kind="short"))
    table.answer(ada, "sorcerous-restoration")
    assert table.left(ada, "sorcery-points") == 4


def test_a_quickened_spell_leaves_the_action_for_a_cantrip_only(table):
    ada = hero(table, "sorcerer", 2, "quickened-spell", spells="Fire Bolt, Magic Missile")
    ogre = table.monster("ogre")
    table.fight(ada)
    table.use(ada, "quickened-spell")
    table.use(ada, "fire-bolt", ogre, dice=[1])
    with pytest.raises(Refused, match="Quickened Spell"):
        table.use(ada, "magic-missile", ogre)
    assert table.attack(ada, "fire-bolt", ogre, dice=[1]).outcome == "miss"


def test_innate_sorcery_and_heightened_spell_both_bear_on_a_save(table):
    ada = hero(table, "sorcerer", 2, "heightened-spell", spells="Burning Hands")
    ogre = table.monster("ogre")
    table.use(ada, "innate-sorcery")
    table.use(ada, "heightened-spell", ogre)
    table.use(ada, "burning-hands", ogre, dice=lambda _sides: 1)
    assert (table.last(TestRolled).dc, table.last(TestRolled).roll.mode) == (14, "disadvantage")


def test_eldritch_mind_helps_only_the_save_for_concentration(table):
    ada, ogre = hero(table, "warlock", 1, "eldritch-mind", spells="Hex"), table.monster("ogre")
    table.use(ada, "hex", ogre, choice="str")
    assert table.roll(ada, "con save", [10]).roll.mode == "normal"
    table.damage(ada, 5, dice=[1, 10])
    assert table.last(TestRolled).roll.advantage == ("Eldritch Mind",)


def test_an_agonizing_blast_that_kills_brings_the_dark_ones_blessing(table):
    ada = hero(table, "warlock", 3, "agonizing-blast", spells="Eldritch Blast")
    wolf = table.monster("wolf")
    table.use(ada, "eldritch-blast", wolf, dice=[15, 8])
    assert (table.hp(wolf), table[ada].health.temp) == (0, 6)


def test_eldritch_smite_spends_a_pact_slot_and_magical_cunning_brings_it_back(table):
    ada = hero(table, "warlock", 5, "pact-of-the-blade", "eldritch-smite", gear="Mace")
    table.use(ada, "pact-of-the-blade")
    bo = table.character("Bo", hp=50)
    table.use(ada, "mace", bo, dice=[10])
    table.answer(ada, "eldritch-smite", dice=[1, 8, 8, 8, 8])
    assert (table.hp(bo), table.effects(bo), table.left(ada, "pact-slot")) == (14, ["Prone"], 1)
    table.use(ada, "magical-cunning")
    assert table.left(ada, "pact-slot") == 2


def test_fiendish_resilience_holds_one_type_at_a_time(table):
    ada = hero(table, "warlock", 10)
    table.use(ada, "fiendish-resilience", choice="fire")
    table.rest(ada, "short")
    table.use(ada, "fiendish-resilience", choice="cold")
    table.damage(ada, 10, "fire")
    table.damage(ada, 4, "cold")
    assert table.hp(ada) == 48


def test_relentless_hunter_keeps_the_mark_through_a_failed_save(table):
    ada, ogre = hero(table, "ranger", 13), table.monster("ogre")
    table.use(ada, "favored-enemy", ogre)
    table.damage(ada, 5, dice=[1])
    table.answer(ada, "relentless-hunter")
    assert table.effects(ogre) == ["Hunter's Mark"]


def test_seeking_spell_rerolls_a_miss_and_repelling_blast_pushes_on_the_hit(table):
    features = "Font of Magic, Seeking Spell, Repelling Blast"
    ada = table.character(
        "Ada", "Warlock 2 / Sorcerer 2", features=features, spells="Eldritch Blast"
    )
    table.use(ada, "eldritch-blast", table.monster("ogre"), dice=[1])
    table.answer(ada, "seeking-spell", dice=[15, 5])
    assert (table.last(Moved).how, table.left(ada, "sorcery-points")) == ("push", 1)


def test_lifedrinker_adds_a_die_and_may_spend_a_hit_die(table):
    ada = hero(table, "warlock", 9, "pact-of-the-blade", "lifedrinker", gear="Mace")
    ogre = table.monster("ogre")
    table.use(ada, "pact-of-the-blade")
    table.damage(ada, 10)
    table.use(ada, "mace", ogre, dice=[15])
    table.answer(ada, "drink-life", dice=[8, 1, 6])
    assert (table.hp(ada), table.hp(ogre), table.left(ada, "hit-d8")) == (58, OGRE - 10, 8)


def test_gift_of_the_protectors_saves_one_creature_between_long_rests(table):
    ada, bo = hero(table, "warlock", 9, "gift-of-the-protectors"), table.character("Bo")
    table.use(ada, "gift-of-the-protectors", bo)
    table.damage(bo, 25)
    assert table.hp(bo) == 1
    table.damage(bo, 1)
    assert table.hp(bo) == 0


def test_armor_of_shadows_and_fiendish_vigor_spend_nothing(table):
    ada = hero(table, "warlock", 2, "armor-of-shadows", "fiendish-vigor")
    table.use(ada, "armor-of-shadows")
    table.use(ada, "fiendish-vigor")
    assert (table.ac(ada), table[ada].health.temp, table.left(ada, "pact-slot")) == (16, 12, 2)


def test_smite_of_protection_covers_the_paladin_and_those_in_the_aura(table):
    ada, bo = hero(table, "paladin", 15, gear="Mace"), table.character("Bo")
    ogre = table.monster("ogre")
    table.play(bo, Move(to="Aura of Protection"))
    table.use(ada, "mace", ogre, dice=[15])
    table.answer(ada, "paladins-smite", dice=[1, 1, 1, 1])
    assert (table.ac(ada), table.ac(bo), table.hp(ogre)) == (15, 12, OGRE - 4)


def test_quivering_palm_is_set_by_a_hit_and_ended_once(table):
    ada, ogre = hero(table, "monk", 17), table.monster("ogre")
    table.use(ada, "martial-strike", ogre, dice=[15, 1])
    table.answer(ada, "quivering-palm")
    table.answer(ada)
    table.use(ada, "end-the-vibrations", ogre, dice=[1] + [2] * 10)
    assert (table.hp(ogre), table.left(ada, "focus-points")) == (OGRE - 4 - 20, 13)
    with pytest.raises(Refused, match="has not touched"):
        table.use(ada, "end-the-vibrations", ogre)


def test_self_restoration_ends_one_condition_each_turn(table):
    ada = hero(table, "monk", 10)
    table.monster("ogre")
    table.fight(ada)
    table.effect(ada, "poisoned")
    table.effect(ada, "frightened")
    table.next_turn()
    assert table.effects(ada) == ["Poisoned"]


def test_multiattack_defense_hinders_only_what_follows_a_hit(table):
    ada, ogre = hero(table, "ranger", 7, "multiattack-defense"), table.monster("ogre")
    table.fight()
    assert table.attack(ogre, "greatclub", ada, dice=[15, 1, 1]).roll.mode == "normal"
    again = table.attack(ogre, "greatclub", ada, dice=[15, 1], override=True)
    assert again.roll.mode == "disadvantage"


def test_hurl_through_hell_takes_its_target_out_of_reach(table):
    ada, ogre = hero(table, "warlock", 14), table.monster("ogre")
    table.use(ada, "unarmed-strike", ogre, dice=[15])
    table.answer(ada, "hurl-through-hell", dice=[1] * 9)
    assert (table.last(TestRolled).dc, table.hp(ogre)) == (16, OGRE - 9)
    with pytest.raises(Refused, match="Lower Planes"):
        table.use(ada, "unarmed-strike", ogre)
