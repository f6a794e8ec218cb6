"""Mira is a Paladin 6 / Sorcerer 2 with Str 16, Dex 12, Con 14, Wis 10 and Cha 16."""

import json

import pytest

from innkeep_content.importers.characters import read_character
from tests.character_files import attacks, beyond, beyond_class, modifier, previewed, saves


def scores(document):
    return [each.score.value for each in previewed(document).sheet.abilities]


@pytest.mark.parametrize(("feat", "dexterity"), [("Sage Ability Score Increase", 13), ("", 15)])
def test_a_2014_species_raises_no_score_beside_a_2024_background(feat, dexterity):
    background = {"definition": {"name": "Sage", "grantedFeats": [{"name": feat}]}}
    document = beyond(modifier("bonus", "dexterity-score", 1), background=background)
    document["modifiers"]["race"] = [modifier("bonus", "dexterity-score", 2)]
    assert scores(document)[1] == dexterity


@pytest.mark.parametrize(
    ("kind", "value", "restriction", "strength"),
    [
        ("set", 21, "if not already higher", 21),
        ("bonus", 1, "Can't be an Ability Score you already increased with this trait.", 17),
        ("bonus", 8, "Maximum of 22", 22),
        ("bonus", 2, "while raging", 16),
    ],
)
def test_a_note_on_a_score_is_not_always_a_condition(kind, value, restriction, strength):
    given = modifier(kind, "strength-score", value, restriction=restriction)
    assert scores(beyond(given))[0] == strength


def test_an_option_is_told_from_a_feature_with_the_same_number():
    style = {"definition": {"id": 3, "entityTypeId": 7, "name": "Guard"}, "componentId": 1}
    document = beyond(options={"class": [style]})
    document["modifiers"]["class"].append(modifier("bonus", "armor-class", 1, 3, componentTypeId=7))
    assert previewed(document).sheet.armor_class.value == 19 + 1


def test_a_feature_that_an_optional_one_replaces_gives_nothing():
    document = beyond(optionalClassFeatures=[{"affectedClassFeatureId": 5}])
    assert previewed(document).sheet.max_hp.value == 48 + 8 * 2


def test_a_shell_fast_movement_and_a_stone_that_is_only_carried():
    stone = {"name": "Ward Stone", "canEquip": False, "canAttune": True}
    stone["grantedModifiers"] = [modifier("bonus", "armor-class", 1)]
    document = beyond(
        modifier("set", "minimum-base-armor", 17),
        modifier("bonus", "speed", 10, restriction="while you aren’t wearing heavy armor"),
    )
    assert previewed(document).sheet.speed.value == 30

    document["inventory"] = [{"isAttuned": True, "definition": stone}]
    sheet = previewed(document).sheet
    assert (sheet.armor_class.value, sheet.speed.value) == (17 + 1, 40)


def test_a_hexblade_with_dueling_and_saves_typed_by_hand():
    ticks = [(29, 9, True), (41, 2, 3), (41, 5, 1), (40, 4, 2)]
    document = beyond(
        modifier("bonus", "charisma-score", 4),
        modifier("damage", "one-handed-melee-attacks", 2),
        characterValues=[{"typeId": t, "valueId": of, "value": v} for t, of, v in ticks],
    )
    document["inventory"][1]["definition"]["name"] = "Hex Mace"

    shown = previewed(document)

    assert attacks(shown.sheet)["Hex Mace"] == (5 + 3, "2d6 + 7")
    assert saves(shown.sheet) == [n + 1 for n in (3, 1 + 3, 2, -1 + 2, 0, 5 + 3)]
    assert "by hand" not in "".join(shown.doubts)


@pytest.mark.parametrize(
    ("feature", "slots", "doubt"),
    [("Spellcasting", 3, ""), ("Pact Magic", None, "Pact Magic"), ("Infuse Item", None, "infus")],
)
def test_a_class_from_another_book_casts_as_its_file_says(feature, slots, doubt):
    warden = beyond_class("Warden", 4, 10, {1: (feature, 1)})
    warden["definition"]["spellRules"] = {"multiClassSpellSlotDivisor": 2}

    shown = previewed(beyond(classes=[warden]))

    assert {each.name: each.max for each in shown.sheet.pools}.get("Level 1 slots") == slots
    assert doubt in "".join(shown.doubts)


def test_masteries_are_read_under_either_name_and_a_natural_attack_is_listed():
    names = ("Maul (Topple)", "Vex (Crossbow, Hand)")
    document = beyond(
        options={"feat": [{"definition": {"name": name}} for name in names]},
        actions={"race": [{"name": "Claws", "attackTypeRange": 1}]},
    )
    dossier = read_character(json.dumps(document).encode()).dossier
    assert (dossier.masteries, dossier.skipped) == (
        ("maul", "handcrossbow"),
        ("The attack of Claws",),
    )


@pytest.mark.parametrize(("rank", "bonus"), [(1, None), (3, 3), (3.0, 3), (4, 6)])
def test_a_skill_set_by_hand_takes_the_place_of_what_features_give(rank, bonus):
    stealth = {"typeId": 26, "valueId": 5, "value": rank}
    document = beyond(modifier("expertise", "stealth"), characterValues=[stealth])

    sheet = previewed(document).sheet

    found = dict(sheet.skills).get("stealth")
    assert (found and found - sheet.abilities[1].modifier) == bonus
