"""Books in Open5e's format."""

import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from innkeep_content import built_in, faults_of
from innkeep_rules.kernel import Rules
from innkeep_rules.vocabulary import automation
from tests.content.fen_book import action, book, files_of, item, laid, row, spell
from tests.table import Table

HIT = "Make a ranged spell attack against the target. On a hit, the target takes 1d8 cold damage"
SAVE = "must succeed on a Wisdom saving throw or take 2d6 psychic damage."


def read(edition="5e-2014", **files):
    layer = laid(files_of(book(edition, **files)))
    assert not faults_of(layer)
    return layer


def faults(**files):
    return faults_of(laid(files_of(book(**files))))


def test_a_book_replaces_nothing():
    changes = read().changes_since(built_in())

    assert changes.replaces == ()
    assert set(changes.adds) == {
        "monsters.fen.ogre",
        "spells.fen.fireball",
        "items.fen.ring-of-reeds",
    }


def test_a_monster_fights_by_its_prose_and_not_by_its_attack_rows():
    layer = read()
    table = Table(Rules(layer.registry, layer.catalogue))
    ada = table.character("Ada", hp=30, ac=15)
    ogre = table.monster("Ogre (fen)")
    table.fight(ada)
    table.next_turn()

    table.attack(ogre, "oar", ada, dice=[10, 3, 4])

    assert table.hp(ada) == 30 - 9


def test_a_spell_grows_with_its_slot_as_its_prose_says():
    layer = read()
    table = Table(Rules(layer.registry, layer.catalogue))
    ada = table.character("Ada", "Wizard 3", spells="Fireball (fen)")
    ogre = table.monster("Ogre (fen)")
    table.fight(ada)

    table.use(ada, "fen.fireball", ogre, level=2, dice=lambda sides: 3 if sides == 4 else 1)

    assert table.hp(ogre) == 44 - 4 * 3


def test_a_legendary_action_does_not_hide_the_action_of_its_name():
    powers = read().tables["monsters"]["fen.ogre"]["powers"]

    assert powers["oar-legendary"]["ops"] == [{"use": "oar"}]


def test_an_attack_with_words_left_out_and_fields_under_earlier_names_are_read():
    terse = "Melee Weapon Attack: +5 to hit, 10 ft., one target, 9 (2d6+2) cold damage."
    sweep = action("Sweep", "The ogre makes one Oar attack.", "LEGENDARY_ACTION", legendary_cost=2)

    layer = read(CreatureAction=[action("Oar", terse), sweep])

    powers = layer.catalogue.entries["monsters"]["fen.ogre"].powers
    assert (powers["oar"].range, powers["oar"].automation) == (10, "automated")
    assert powers["sweep"].cost == {"legendary-actions": 2}


def test_what_cannot_be_played_as_written_is_named_in_the_monsters_note():
    (creature,) = book()["Creature"]
    creature["fields"] |= {"ability_score_strength": 36, "nonmagical_attack_resistance": True}
    creature["fields"]["damage_resistances"] = ["cold", "slashing"]

    ogre = read(Creature=[creature], CreatureTrait=None).catalogue.entries["monsters"]["fen.ogre"]

    assert ogre.resistances == ("cold",)
    assert "Strength (given as 36, taken as 30), Any traits" in ogre.note


def test_an_older_monster_casts_only_spells_of_its_edition():
    layer = read()
    ogre = layer.catalogue.entries["monsters"]["fen.ogre"]

    assert ogre.powers["fireball"].area == "10-foot sphere"
    assert "shatter" not in ogre.powers
    assert "shatter" in ogre.note
    assert not layer.catalogue.entries["spells"]["fen.fireball"].classes


def test_a_current_book_uses_built_in_spells_and_adds_only_new_ones_to_classes():
    spells = [*book()["Spell"], spell("Sleet", f"{HIT}.")]
    entries = read("5e-2024", Spell=spells).catalogue.entries

    assert entries["monsters"]["fen.ogre"].powers["fireball"].area == "20-foot sphere"
    assert entries["spells"]["fen.fireball"].classes == ()
    assert entries["spells"]["fen.sleet"].classes == ("wizard",)


@pytest.mark.parametrize(
    ("desc", "fields", "rolls", "is_noted"),
    [
        (f"Sleet flies at a creature. {HIT}.", {}, True, False),
        (f"{HIT}, and it drops what it holds.", {}, True, True),
        (f"{HIT}.", {"higher_level": "It grows colder."}, True, True),
        (f"{HIT} plus 1d4 for each ally.", {}, False, True),
        (f"Three darts fly. {HIT}.", {}, False, True),
        (f"A creature that you can see {SAVE}", {}, True, False),
        (f"A creature that you can see {SAVE}", {"duration": "1 minute"}, False, True),
        (f"When a creature next lies, it {SAVE}", {}, False, True),
        (f"Each creature near you {SAVE}", {}, False, True),
    ],
)
def test_a_spell_rolls_only_what_its_prose_plainly_says(desc, fields, rolls, is_noted):
    sleet = read(Spell=[spell("Sleet", desc, **fields)]).catalogue.entries["spells"]["fen.sleet"]

    assert (bool(sleet.ops), bool(sleet.note)) == (rolls, is_noted)


@pytest.mark.parametrize(
    ("desc", "fields", "label"),
    [
        ("You have resistance to cold damage while you wear this cloak.", {}, "automated"),
        ("You gain a +1 bonus to AC.\n\n**Curse.** It never dries.", {}, "assisted"),
        ("You gain a +1 bonus to AC while you stand in water.", {}, "narrated"),
        ("You can wake it as an action. You gain a +1 bonus to AC.", {}, "narrated"),
        ("You gain a +1 bonus to AC.", {"armor": "not-in-the-zip"}, "narrated"),
    ],
)
def test_an_item_gets_only_the_bonuses_that_always_hold(desc, fields, label):
    entries = read(MagicItem=[item("Cloak", desc, **fields)]).catalogue.entries

    assert automation(entries["items"]["fen.cloak"]) == label


def test_a_file_with_no_rows_is_passed_over():
    assert not faults_of(laid(files_of(book()) | {"Feat.json": b"[]"}))


def test_namesakes_in_one_book_are_both_kept():
    twins = [item("Pin", "Red."), item("Pin", "Blue.") | {"pk": "other"}]

    items = read(MagicItem=twins).catalogue.entries["items"]

    assert [items[key].name for key in ("fen.pin", "fen.pin.2")] == ["Pin (fen)", "Pin #2 (fen)"]


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"Document": None}, "Spell.json: the credit and licence of “fen” are in its Document"),
        ({"CreatureAction": None}, "Creature.json: its actions are in CreatureAction.json"),
        ({"Creature": None, "Spell": None, "MagicItem": None}, "a book needs its Creature.json"),
        ({"Spell": [spell("Ice", "", school="evokation")]}, "did you mean evocation?"),
        ({"Spell": [spell("Ice", "", school=None)]}, "fen_Ice.school: it is missing"),
        ({"Spell": [spell("Ice", ""), 7]}, "Spell.json: row 2: it must be a table"),
        ({"Spell": [spell("Ice", "a"), spell("Ice", "b")]}, "fen_Ice is already in Spell.json"),
        ({"Spell": {"results": [{"document__slug": "fen"}]}}, "pages of its API"),
        ({"Spell": [{"model": "api.spell"}]}, "not version 1"),
        ({"CreatureAction": [action("Drone", "On. " * 4000)]}, "fen_ogre: A stat block can have"),
        ({"Creature": [row("creature", "x")]}, "Creature.json: x.armor_class: it is missing"),
    ],
)
def test_a_faulty_book_is_refused_with_the_cause(files, fault):
    assert fault in "\n".join(faults(**files))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_under_other_names_read_the_same(encoding):
    saved = {
        f"Fen/{name.upper()}.JSON": json.dumps(rows, indent=2)
        .replace("\n", "\r\n")
        .encode(encoding)
        for name, rows in book().items()
    }

    assert laid(saved).tables["monsters"]["fen.ogre"] == read().tables["monsters"]["fen.ogre"]


WORDS = st.lists(st.sampled_from([*HIT.split(), *SAVE.split(), "(", "**", "\n", "|"])).map(" ".join)
VALUES = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | WORDS


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.data())
def test_a_damaged_book_is_read_or_refused_and_never_replaces_anything(data):
    documents = deepcopy(book())
    fields = data.draw(st.sampled_from([r["fields"] for rs in documents.values() for r in rs]))
    fields[data.draw(st.sampled_from(sorted(fields)))] = data.draw(VALUES | st.lists(VALUES))

    layer = laid(files_of(documents))

    changes = layer.changes_since(built_in())
    assert not changes.replaces
    assert len(changes.adds) == 3 or faults_of(layer)
