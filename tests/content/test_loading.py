"""What the loader tells the author of a pack."""

import weakref

import pytest

from innkeep_content import ContentError, built_in_rules, load, over_built_in
from innkeep_content.loading import BUILT_IN
from tests.table import table_with


def faults(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    with pytest.raises(ContentError) as raised:
        over_built_in([folder])
    return raised.value.faults


def test_every_word_in_the_built_in_packs_means_something():
    assert load(BUILT_IN).entries == built_in_rules().catalogue.entries


def test_every_fault_is_reported_at_once_with_its_file_entry_and_field(tmp_path):
    found = faults(
        tmp_path,
        a="""
            spells.zap = { level = 12, colour = "red" }
            spells.fizz = { duration = "a while", ops = { explode = 3 } }
            spells.pop = { count = "slto + 1" }
            items.stick = { like = "items.stik" }
            items.loop = { like = "items.loop" }
            effects.odd = { modifiers = { stat = "ac", bonus = 1, cap = 2 } }
            effects.ward = { modifiers = { stat = "fire", bonus = "-1d4" } }
            effects.keen = { modifiers = { stat = "dc", bonus = 1, when = "fire" } }
        """,
        b="""
            effects.sly = { modifiers = { stat = "atack", bonus = 1, when = "target.prnoe" } }
            monsters.imp = { hp = 3, spells = ["zap", "firebal"] }
            spels.zip = {}
        """,
    )
    expected = [
        ("a.toml: spells.zap.level:", "9"),
        ("a.toml: spells.zap.colour:", "no such field"),
        ("a.toml: spells.fizz.duration:", "not a duration"),
        ("a.toml: spells.fizz.ops.0:", "needs one of these keys"),
        ("a.toml: spells.pop.count:", "“slto”"),
        ("a.toml: items.stick:", "“items.stik”"),
        ("a.toml: items.loop:", "like itself"),
        ("a.toml: effects.odd.modifiers.0:", "one of base"),
        ("a.toml: effects.ward.modifiers.0:", "not dice"),
        ("a.toml: effects.keen.modifiers.0:", "cannot have a `when`"),
        ("b.toml: effects.sly.modifiers.0.when:", "did you mean prone?"),
        ("b.toml: effects.sly.modifiers.0.stat:", "did you mean attack?"),
        ("b.toml: monsters.imp.spells:", "did you mean fireball?"),
        ("b.toml: “spels”", "try spells"),
    ]
    for place, says in expected:
        assert any(fault.startswith(place) and says in fault for fault in found), (place, found)
    assert len(found) == len(expected)


def test_a_file_that_is_not_toml_is_one_fault(tmp_path):
    (fault,) = faults(
        tmp_path, a="[spells.zap]\nlevel =", b='monsters.imp = { hp = 3, spells = "zap" }'
    )
    assert fault.startswith("a.toml: not TOML")


def test_one_pack_cannot_define_an_id_twice(tmp_path):
    assert faults(tmp_path, a="[items.pin]", b="[items.pin]") == [
        "b.toml: items.pin is already in a.toml; remove or rename one"
    ]


def test_a_later_pack_replaces_an_entry_and_like_copies_one(tmp_path):
    table = table_with(
        tmp_path,
        """
        monsters.ogre = { hp = 5 }
        monsters.dire-dog = { like = "monsters.wolf", hp = 30 }
    """,
    )
    dog = table.monster("dire dog")
    assert (table.hp(table.monster("ogre")), table.hp(dog), table.ac(dog)) == (5, 30, 12)


def test_a_catalogue_that_was_played_with_is_freed_with_no_collection(tmp_path):
    """The collector is kept off large packs, so a cycle through one would be a leak."""
    table = table_with(tmp_path, 'monsters.dog.like = "monsters.wolf"')
    ada, dog = table.pregen("Ada", "Fighter"), table.monster("Dog")
    table.fight(ada)
    table.attack(ada, "unarmed", dog, dice=[1])
    played = weakref.ref(table.rules.catalogue)

    del table

    assert played() is None
