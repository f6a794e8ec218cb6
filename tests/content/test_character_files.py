import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from innkeep_content.importers.characters import read_character
from innkeep_rules.kernel import Refused
from tests.character_files import (
    attacks,
    beyond,
    foundry,
    foundry_class,
    imported,
    item,
    modifier,
    previewed,
    saves,
)
from tests.mangling import mangled

PUBLIC = Path(__file__).parents[3] / "shared" / "data" / "characters"

# Level, AC, HP, saves and attacks, worked out from each file's scores, classes and gear.
EXPECTED = {
    "beyond-cleric-4": (
        4, 18 + 2, 23 + 4 * 2, [2, 0, 2, 1, 4 + 2, -1 + 2],
        {"Morningstar": (2 + 2, "1d8 + 2"), "Mace": (2 + 2, "1d6 + 2"), "Dagger": (4, "1d4 + 2")},
    ),
    "beyond-monk-8-wrapped": (
        8, 10 + 5 + 2, 43 + 8 * 3, [1 + 3, 5 + 3, 3 + 3, 0, 2, 0],
        {"Quarterstaff +2": (5 + 3 + 2, "1d8 + 7"), "Dart": (5 + 3, "1d4 + 5")},
    ),
    "foundry-2014-akra-dragonborn-cleric": (
        1, 14 + 0 + 2, 8 + 1, [3, 0, 1, -1, 2 + 2, -1 + 2],
        {"Mace": (3 + 2, "1d6 + 3"), "Light Crossbow": (0 + 2, "1d8")},
    ),
    "foundry-2014-randal-human-fighter": (
        1, 16 + 2 + 1, 10 + 2, [3 + 2, 2, 2 + 2, -1, 1, 0],
        {
            "Longsword": (3 + 2, "1d8 + 3"), "Longbow": (2 + 2, "1d8 + 2"),
            "Handaxe": (3 + 2, "1d6 + 3"), "Handaxe (offhand)": (3 + 2, "1d6"),
        },
    ),
    "foundry-2024-randal-L1": (
        1, 16 + 1, 10 + 3, [3 + 2, -1, 3 + 2, 0, 1, 1],
        {"Greatsword": (3 + 2, "2d6 + 3"), "Shortbow": (-1 + 2, "1d6 - 1")},
    ),
    "foundry-2024-zanna-L5": (
        5, 10 + 2, 6 + 4 * 4 + 5 * 2, [-1, 2, 2, 4 + 3, 1 + 3, 0],
        {"Dagger": (2 + 3, "1d4 + 2"), "Fire Bolt": (4 + 3, "2d10")},
    ),
}  # fmt: skip


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="../shared is absent")
@pytest.mark.parametrize(
    "name", sorted({*EXPECTED, *(each.stem for each in PUBLIC.glob("*.json"))})
)
def test_a_public_character_has_the_numbers_worked_out_independently(name):
    shown = previewed((PUBLIC / f"{name}.json").read_bytes())

    *numbers, strikes = EXPECTED[name]
    sheet = shown.sheet
    assert [shown.level, sheet.armor_class.value, sheet.max_hp.value, saves(sheet)] == numbers
    assert strikes.items() <= attacks(sheet).items()
    assert not [doubt for doubt in shown.doubts if "rules here" in doubt]


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="../shared is absent")
def test_the_public_monk_with_the_public_clerics_levels():
    monk = json.loads((PUBLIC / "beyond-monk-8-wrapped.json").read_bytes())["data"]
    cleric = json.loads((PUBLIC / "beyond-cleric-4.json").read_bytes())
    monk["classes"].append(cleric["classes"][0] | {"isStartingClass": False})
    monk["modifiers"]["class"] += cleric["modifiers"]["class"]
    monk["baseHitPoints"] += 4 * 5

    sheet = previewed(monk).sheet

    assert (sheet.armor_class.value, sheet.max_hp.value) == (10 + 5 + 2, 43 + 20 + 12 * 3)
    assert saves(sheet) == [1 + 4, 5 + 4, 3 + 4, 0, 2, 0]
    assert attacks(sheet)["Quarterstaff +2"] == (5 + 4 + 2, "1d8 + 7")


def test_a_foundry_multiclass_with_a_class_from_another_book():
    shown = previewed(foundry())

    sheet = shown.sheet
    assert sheet.calling == "Fighter 3 / Artificer 2"
    assert (sheet.armor_class.value, sheet.max_hp.value) == (14 + 2, 10 + 6 + 9 + 5 + 3 + 5 * 2)
    assert attacks(sheet)["Moon, Cutter"] == (3 + 3 + 1, "1d8 + 4")
    assert sheet.spell_dc == 8 + 3 + 3
    pools = {each.name: each.max for each in sheet.pools}
    assert pools == {"Hit Dice (d10)": 3, "Hit Dice (d8)": 2, "Level 1 slots": 2, "Spark": 3}
    assert [each.name for each in shown.as_text] == ["Spark", "Gear Storm"]


@pytest.mark.parametrize(
    ("name", "levels", "casting", "pools"),
    [
        ("Paladin", 3, "half", {"Level 1 slots": 3, "Hit Dice (d10)": 6}),
        ("Rogue", 7, "third", {"Level 2 slots": 2, "Hit Dice (d8)": 9}),
    ],
)
def test_a_2014_caster_has_its_own_editions_slots(name, levels, casting, pools):
    die = "d8" if name == "Rogue" else "d10"
    more = foundry_class(name, die, *["avg"] * levels, spellcasting={"progression": casting})
    assert pools.items() <= {p.name: p.max for p in previewed(foundry(more)).sheet.pools}.items()


def test_a_beyond_multiclass_counts_each_class_for_what_it_gives():
    sheet = previewed(beyond()).sheet

    assert sheet.calling == "Paladin 6 / Sorcerer 2"
    assert (sheet.armor_class.value, sheet.max_hp.value) == (18 + 1, 48 + 8 * 2 + 2)
    assert saves(sheet) == [n + 1 for n in (3, 1, 2, -1, 0 + 3, 3 + 3)]
    assert attacks(sheet)["Maul"] == (3 + 3, "2d6 + 3")


@pytest.mark.parametrize(
    ("document", "ac", "max_hp"),
    [
        (foundry(ac={"calc": "flat", "flat": 19}, hp={"max": 50}), 19, 50),
        (foundry(ac={"calc": "custom", "formula": "12 + max(@abilities.int.mod, 1)"}), 15, 43),
        (foundry(item("feat", "Tough", ("attributes.hp.bonuses.level", 2, "+2"))), 16, 53),
        (foundry(item("feat", "Hardy", ("abilities.con.value", 4, "19"))), 16, 53),
        (foundry(item("equipment", "Charm", ("attributes.ac.bonus", 2, "2"))), 16, 43),
        (foundry(item("loot", "Charm", ("attributes.ac.bonus", 2, "2"), equipped=True)), 18, 43),
        (beyond(modifier("bonus", "hit-points-per-level", 2)), 19, 82),
        (beyond(modifier("set", "constitution-score", 19)), 19, 82),
        (beyond(modifier("bonus", "armored-armor-class", 1)), 20, 66),
        (beyond(overrideHitPoints=70, characterValues=[{"typeId": 1, "value": 23}]), 23, 70),
    ],
)
def test_ac_and_hit_points_follow_the_files_own_facts(document, ac, max_hp):
    sheet = previewed(document).sheet
    assert (sheet.armor_class.value, sheet.max_hp.value) == (ac, max_hp)


@pytest.mark.parametrize(
    ("document", "doubt"),
    [
        (
            foundry(ac={"calc": "custom", "formula": "@unheard.of"}),
            "formula that was not understood",
        ),
        (foundry(item("feat", "Odd", ("attributes.ac.bonus", 2, "1d4"))), "Odd: “1d4”"),
        (foundry(item("feat", "Odd", ("attributes.ac.ward", 2, "1"))), "Odd changes attributes.ac"),
        (foundry(item("feat", "Odd", ("attributes.ac.bonus", 2, "1"))), "The rules here gave 16"),
        (foundry(death={"bonuses": {"save": "2"}}), "changes attributes.death.bonuses.save"),
        (beyond(modifier("bonus", "dual-wield-armor-class", 1)), "bonus dual wield armor class"),
        (beyond(modifier("bonus", "armor-class", 2, restriction="by night")), "(by night)"),
        (beyond(modifier("brand-new", "armor-class", 2)), "brand new armor class"),
        (beyond(characterValues=[{"typeId": 77, "value": 3}]), "customized by hand"),
    ],
)
def test_what_could_change_a_number_is_said(document, doubt):
    assert doubt in "\n".join(previewed(document).doubts)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    saved = json.dumps({"data": beyond()}, indent=2).replace("\n", "\r\n").encode(encoding)
    assert read_character(saved) == read_character(json.dumps(beyond()).encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "A PDF is not read"),
        (b"[" + b"[]," * 150_000, "150,000 tables and lists"),
        (b"[" * 100_000, "not JSON"),
        (b" " * (5 * 2**20 + 1), "at most 5 MiB"),
        (b'{"success": false}', "Make the character public"),
        (b'{"type": "npc", "system": {}}', "not a player character"),
        (foundry() | {"items": []}, "has no class"),
        (foundry(*[item("loot", "Nail")] * 1000), "at most 1000 items"),
        (beyond(baseHitPoints=None), "baseHitPoints"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        previewed(data)


@pytest.mark.parametrize("document", [foundry(), beyond()], ids=["foundry", "beyond"])
def test_a_mangled_file_is_previewed_or_refused(document):
    chance, shown = random.Random(9), []
    for _ in range(60):
        with suppress(Refused):
            shown.append(previewed(mangled(document, chance)).as_stored())
    assert shown
    assert "secret-user" not in "".join(shown)


@pytest.mark.parametrize("document", [foundry(), beyond()], ids=["foundry", "beyond"])
def test_importing_the_same_file_again_changes_nothing(document, table):
    imported(document, table)
    update = imported(document, table).update
    assert (update.changes, update.added, update.removed) == ((), (), ())
