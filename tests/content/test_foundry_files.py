"""Mira is a Fighter 3 / Artificer 2 with Str 16, Dex 14, Con 14, Int 16 and Wis 10."""

import pytest

from innkeep_content.importers.characters.foundry.facts import Facts
from innkeep_content.importers.characters.foundry.schema import Actor
from tests.character_files import attacks, foundry, foundry_class, item, previewed, saves

USUAL = ["unarmored", "armored"]
SHIELD = item("equipment", "Shield", equipped=True, type={"value": "shield"}, armor={"value": 2})


def unarmored(*more, **attributes):
    document = foundry(*more, **attributes)
    document["items"][2]["system"]["equipped"] = False
    document["system"]["abilities"]["wis"]["value"] = 18
    return document


def with_effect(thing, **fields):
    thing["effects"][0] |= fields
    return thing


def enchanted(thing, bonus_key, **fields):
    changes = [
        {"key": "name", "mode": 5, "value": "{}, +2"},
        {"key": f"system.{bonus_key}", "mode": 4, "value": "2"},
        {"key": "system.price.value", "mode": 2, "value": "4000"},
    ]
    return with_effect(thing, type="enchantment", origin="Item.x", changes=changes, **fields)


def warded(**fields):
    return with_effect(item("feat", "Ward", ("attributes.ac.bonus", 2, "+ 3")), **fields)


@pytest.mark.parametrize(
    ("document", "ac"),
    [
        (foundry(ac={"calcs": USUAL, "override": 21}), 21),
        (foundry(ac={"calcs": [*USUAL, "unarmoredMonk"]}), 14 + 2),
        (foundry(ac={"calc": "mage"}), 14 + 2),
        (unarmored(ac={"calcs": [*USUAL, "mage", "unarmoredMonk"]}), 10 + 2 + 4),
        (unarmored(SHIELD, ac={"calcs": [*USUAL, "unarmoredMonk"]}), 10 + 2 + 2),
        (unarmored(ac={"calcs": ["natural"], "flat": 17}), 17),
        (unarmored(ac={"calcs": USUAL, "formulas": [{"formula": "12 + @abilities.con.mod"}]}), 14),
        (unarmored(item("feat", "Hide", ("attributes.ac.calcs", 2, "draconic"))), 13 + 2),
        (foundry(item("feat", "Shell", ("attributes.ac.formulas", 2, "18"))), 18),
        (foundry(warded()), 16 + 3),
        (foundry(warded(duration={"rounds": 10})), 16),
        (foundry(warded(system={"conditions": '{"k": "statuses.bloodied"}'})), 16),
        (foundry(enchanted(SHIELD | {"effects": [{}]}, "armor.magicalBonus")), 16 + 2 + 2),
    ],
)
def test_ac_is_the_best_formula_that_suits_the_armor(document, ac):
    assert previewed(document).sheet.armor_class.value == ac


def test_bonuses_are_found_where_dnd5e_6_keeps_them():
    document = foundry(
        item("feat", "Lucky", ("rolls.ability.save.bonus", 2, "1")),
        item("feat", "Fleet", ("attributes.movement.speeds.walk", 2, "10")),
        item("race", "Gnoll", movement={"speeds": {"walk": "35"}}),
        init={"roll": {"bonus": "@prof"}},
    )
    document["system"]["rolls"] = {"attack": {"mwak": {"bonus": "2"}}}
    document["system"]["abilities"]["cha"]["save"] = {"roll": {"bonus": "4"}}

    sheet = previewed(document).sheet

    assert saves(sheet) == [n + 1 for n in (3 + 3, 2, 2 + 3, 3, 0, -1 + 4)]
    assert (sheet.speed.value, sheet.initiative) == (35 + 10, 2 + 3)
    assert attacks(sheet)["Longsword"][0] == 3 + 3 + 2


def weapon(name, kind, **system):
    damage = {"base": {"number": 1, "denomination": 6, "types": ["bludgeoning"]}}
    return item("weapon", name, **{"type": {"value": kind}, "damage": damage} | system)


def test_an_enchantment_gives_a_weapon_its_name_and_bonus_unless_it_is_passing():
    lasting = enchanted(weapon("Mace", "simpleM", proficient=1), "magicalBonus")
    passing = enchanted(weapon("Cosh", "martialM"), "magicalBonus", duration={"seconds": 3600})

    found = attacks(previewed(foundry(lasting, passing)).sheet)

    assert (found["Mace +2"], found["Cosh"]) == ((3 + 3 + 2, "1d6 + 5"), (3 + 3, "1d6 + 3"))


def test_a_monk_uses_dexterity_and_words_in_a_formula_are_passed_over():
    damage = {"parts": [["1d6[bludgeoning] + @mod", "bludgeoning"]]}
    tonfa = weapon("Tonfa", "simpleM", proficient=True, damage=damage)
    document = unarmored(foundry_class("Monk", "d8", "avg"), tonfa)
    document["system"]["abilities"]["dex"]["value"] = 20

    assert attacks(previewed(document).sheet)["Tonfa"] == (5 + 3, "1d6 + 5")


@pytest.mark.parametrize(
    ("document", "speed"),
    [
        (foundry(movement={"walk": 7.5, "units": "m"}), 25),
        (foundry(item("race", "Zwerg", movement={"walk": 10.5, "units": "m"})), 35),
        (foundry(item("race", "Gnoll", movement={"walk": 35}), movement={"walk": 0}), 35),
        (foundry(weapon("Fronde", "simpleR", range={"value": 9, "long": 37.5, "units": "m"})), 30),
    ],
)
def test_speed_is_in_feet(document, speed):
    assert previewed(document).sheet.speed.value == speed


def test_alert_is_counted_once():
    alert = item("feat", "Alert", ("attributes.init.bonus", 2, "5"))
    assert previewed(foundry(alert)).sheet.initiative == 2 + 5


def test_each_floor_in_a_formula_rounds_down_by_itself():
    facts = Facts(Actor.model_validate(foundry()))
    facts.names["prof"] = 3

    assert facts.worked_out("floor(@prof / 2) + floor((@prof + 2) / 2)", "A feat") == 3
