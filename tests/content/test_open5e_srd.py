"""Open5e's two SRDs, against figures that are taken from their files without the importer."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from innkeep_content import built_in
from innkeep_content.importers.open5e.errata import corrected
from innkeep_content.loading import over_built_in
from innkeep_rules.kernel import Rules
from innkeep_rules.systems.attacks import AttackRolled
from tests.table import Table

DATA = Path(__file__).parents[3] / "shared/data/open5e"
BOOKS = ("srd-2014", "srd-2024")
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ATTACK = re.compile(
    r"[\w ]+ Attack(?: Roll)?: \+(\d+)\b.*?(?:Hit:|ft\.|feet\.) \d+(?: \(([^)]+)\))? (\w+) damage"
)

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="Open5e is not in ../shared/data")


@cache
def layer():
    return over_built_in([DATA])


@cache
def rows(book, name):
    written = json.loads((DATA / book / name).read_bytes())
    return {row["pk"]: corrected(row["pk"], row["fields"]) for row in written}


@cache
def imported(book, domain):
    """In the order of the book's rows."""
    return [table for key, table in layer().tables[domain].items() if key.startswith(f"{book}.")]


def monsters(book):
    return dict(zip(rows(book, "Creature.json"), imported(book, "monsters"), strict=True))


def middling(sides):
    return sides // 2 + 1


def listed(value):
    return value if isinstance(value, list) else [value]


@pytest.mark.parametrize("book", BOOKS)
def test_every_row_is_an_entry_with_its_credit_and_none_replaces_a_built_in_one(book):
    files = {"spells": ["Spell.json"], "items": ["Item.json", "MagicItem.json"]}
    for domain, names in (files | {"monsters": ["Creature.json"]}).items():
        assert len(imported(book, domain)) == sum(len(rows(book, name)) for name in names)
        assert all("CC BY 4.0" in each["excerpt"]["credit"] for each in imported(book, domain))
    assert layer().changes_since(built_in()).replaces == ()


@pytest.mark.parametrize("book", BOOKS)
def test_every_monster_has_its_books_ac_hp_and_saves(book):
    for key, monster in monsters(book).items():
        row = rows(book, "Creature.json")[key]
        extras = monster.get("traits", {}).get("listed-bonus", {}).get("modifiers", [])
        assert (monster["ac"], monster["hp"]) == (row["armor_class"], row["hit_points"])
        for ability, score in zip(ABILITIES, monster["scores"], strict=True):
            bonus = (score - 10) // 2 + monster["proficiency"] * (
                ability[:3] in monster.get("saves", ())
            )
            bonus += sum(each["bonus"] for each in extras if each["stat"] == f"{ability[:3]}_save")
            printed = row[f"saving_throw_{ability}"]
            plain = (row[f"ability_score_{ability}"] - 10) // 2
            assert bonus == (plain if printed is None else printed), (key, ability)


@pytest.mark.parametrize("book", BOOKS)
def test_every_attack_and_save_has_the_figures_of_its_prose_or_a_note(book):
    by_key, attacks, saves = monsters(book), 0, 0
    for key, row in rows(book, "CreatureAction.json").items():
        powers = by_key[row["parent"]]["powers"]
        power = powers.get("-".join(re.findall(r"\w+", row["name"].split(" (")[0].lower())), {})
        op = next((op for op in listed(power.get("ops", [])) if op.keys() & {"attack", "save"}), {})
        if (printed := ATTACK.match(row["desc"])) and op.get("hit"):
            attacks += 1
            assert op["bonus"] == int(printed[1]), key
            assert op["hit"][0]["type"] == printed[3].lower(), key
            dice = (printed[2] or str(op["hit"][0]["damage"])).replace(" ", "")
            assert str(op["hit"][0]["damage"]).replace(" ", "") == dice, key
        elif printed:
            assert "note" in power, key
        elif "dc" in op and row["action_type"] != "LEGENDARY_ACTION":
            saves += 1
            assert op["dc"] == int(re.search(r"DC (\d+)", row["desc"])[1]), key
            assert op["save"] == re.search(r"(?i)(\w+) saving throw", row["desc"])[1][:3].lower()
    assert attacks > 400
    assert saves > 50


def test_the_spells_that_roll_agree_with_those_written_by_hand():
    def rolls(spell):
        for op in listed(spell["ops"]):
            blows = listed(op.get("hit") or op.get("half") or op.get("fail") or [])
            types = [blow["type"] for blow in blows if "type" in blow]
            if op.keys() & {"attack", "save", "heal"}:
                return op.get("attack"), op.get("save"), "half" in op, types, spell.get("range", 5)
        return None

    spells = layer().tables["spells"]
    read = [key for key in spells if key.startswith("srd-2024.") and "ops" in spells[key]]
    differing = [key for key in read if rolls(spells[key]) != rolls(spells[key[9:]])]

    assert len(read) >= 30
    # These two are written by hand with more than their first roll, and are noted here.
    assert differing == ["srd-2024.harm", "srd-2024.ice-knife"]
    assert all("note" in spells[key] for key in differing)


@pytest.mark.parametrize("book", BOOKS)
def test_a_sample_of_monsters_fight(book):
    rules, random = Rules(layer().registry, layer().catalogue), Random(9)
    armed = [each for each in imported(book, "monsters") if "multiattack" in each.get("powers", {})]
    armed = [each for each in armed if each["powers"]["multiattack"].get("ops")]
    for monster in random.sample(armed, 12):
        table = Table(rules, reloading=False)
        ada = table.character("Ada", hp=900, ac=5)
        name = table.monster(monster["name"])
        table.fight(ada, dice=middling)
        table.next_turn(dice=middling)

        table.use(name, "multiattack", ada, dice=middling)

        assert table.ac(name) >= monster["ac"]
        assert table.all(AttackRolled), name
        assert table.hp(ada) < 900, name


@pytest.mark.parametrize("book", BOOKS)
def test_a_books_weapon_and_armor_are_used_with_their_bonuses(book):
    table = Table(Rules(layer().registry, layer().catalogue), reloading=False)
    gear = f"Longsword +2 ({book}), Chain mail ({book})"
    ada = table.character("Ada", scores="16 10 10 10 10 10", gear=gear)
    ogre = table.monster("Ogre")
    table.fight(ada)

    attack = table.attack(ada, f"{book}.longsword-plus-2", ogre, dice=[10, 4])

    assert table.ac(ada) == 16
    assert attack.roll.total == 10 + 3 + 2 + 2
    assert table.hp(ogre) == 68 - (4 + 3 + 2)
