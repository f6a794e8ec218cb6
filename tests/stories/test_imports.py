import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import advancement, characters, inventory
from innkeep_rules.systems.advancement import AcceptImport, CorrectImport, EditCharacter
from tests.character_files import (
    PLAYER,
    attacks,
    beyond,
    foundry,
    foundry_class,
    imported,
    item,
    previewed,
    saves,
)
from tests.table import GM


def sheet(table, name="Mira"):
    table.play(GM, characters.ShowSheet(name=name))
    return table.last(characters.SheetShown).sheet


def test_field_report_14_importing_again_leaves_what_play_changed(table):
    imported(foundry(), table)
    table.play(GM, advancement.Award(targets=["Mira"], xp=100, coin="5 gp"))
    table.damage("Mira", 13)
    me = sheet(table).creature.id
    bag = table.record(inventory.Inventory, me)
    later = foundry(foundry_class("Rogue", "d8", "avg"), item("loot", "Crown"))
    later["system"]["currency"]["gp"] = 999
    del later["items"][3]

    shown = imported(later, table)

    assert ("Maximum HP", "43", "50") in shown.update.changes
    assert "Crown (not in the bag here)" in shown.skipped
    assert table.record(inventory.Inventory, me) == bag
    assert (bag.copper, table.record(advancement.Experience, me).xp) == (1550, 7100)
    assert (table.hp("Mira"), sheet(table).max_hp.value) == (30, 50)


def test_a_preview_makes_nobody_and_a_stale_one_is_refused(table):
    first = previewed(foundry(), table)
    previewed(beyond(), table)

    assert "Creature" not in {kind for _, kind in table.saved()}
    with pytest.raises(Refused, match="out of date"):
        table.play(PLAYER, AcceptImport(cue=first.cue))


def test_numbers_are_corrected_before_and_after_and_survive_an_export(table):
    cue = previewed(foundry(), table).cue
    table.play(PLAYER, CorrectImport(cue=cue, numbers="str 18, AC 17; hp 40, wis save +5"))
    table.play(PLAYER, AcceptImport(cue=table.last(advancement.ImportShown).cue))
    numbers = "Longsword +9, Longsword damage -1, Spark uses 5, level 1 slots 3, stealth 7"
    table.play(PLAYER, EditCharacter(reason="As on paper", numbers=numbers))
    file = table.play(PLAYER, advancement.Export())[0].file
    table.play(PLAYER, advancement.Import(text=file.model_dump_json(), name="Twin"))

    for each in (sheet(table), sheet(table, "Twin")):
        assert (each.armor_class.value, each.max_hp.value) == (17, 40)
        assert saves(each) == [7, 2, 5, 3, 5, -1]
        assert attacks(each)["Longsword"] == (9, "1d10 - 1")
        assert {("Spark", 5), ("Level 1 slots", 3)} <= {(p.name, p.max) for p in each.pools}
    assert table.hp("Mira") == 40


def test_an_imported_ac_still_follows_the_armor(table):
    imported(foundry(item("feat", "Warded", ("attributes.ac.bonus", 2, "1"))), table)
    table.play("Mira", inventory.Equip(item="Breastplate", wear=False))
    assert table.ac("Mira") == 10 + 2 + 1


def test_the_uses_of_an_automated_feature_are_compared_and_can_be_corrected(table):
    shown = imported(foundry(item("feat", "Second Wind", uses={"max": 1, "per": "sr"})), table)
    assert "Uses of Second Wind: 1 by the file, and 2 here." in shown.doubts

    table.play(PLAYER, EditCharacter(reason="2014", numbers="Second Wind uses 1"))
    table.damage("Mira", 20)
    table.use("Mira", "Second Wind", dice=[4])
    assert table.left("Mira", "second-wind") == 0


def test_an_aura_is_not_counted_twice(table):
    imported(beyond(), table)
    table.monster("ogre")
    table.fight("Mira")
    assert saves(sheet(table))[0] == 3 + 3 + 1


def test_what_is_kept_as_text_spends_its_uses_and_slots(table):
    imported(foundry(), table)
    table.use("Mira", "Spark")
    table.use("Mira", "Gear Storm")
    left = {each.name: each.left for each in sheet(table).pools}
    assert (left["Spark"], left["Level 1 slots"]) == (2, 1)
