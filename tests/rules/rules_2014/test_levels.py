"""Gaining levels by the 2014 tables."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import advancement
from innkeep_rules.systems.advancement.preparing import ShowSpells, SpellsShown
from innkeep_rules.systems.advancement.state import Career
from innkeep_rules.systems.creatures import Build
from tests.character_files import beyond, imported
from tests.table import Table


def block_of(table, name):
    return table.record(Build, table[name].creature.id).block


def room(table, name):
    table.play(name, ShowSpells())
    return {each.name: each.most for each in table.last(SpellsShown).lists}


def test_a_pregen_gains_hit_points_features_and_score_increases(table):
    ada = table.pregen("Ada", "Fighter")

    table.play(ada, advancement.LevelUpAtOnce(levels=6))

    block = block_of(table, ada)
    assert table.hp(ada) == 12 + 6 * (6 + 2)
    assert block.scores[0] == 16 + 2 + 2
    assert {"action-surge", "improved-critical", "extra-attack"} < {*block.features}
    assert [each.name for each in block.traits.values()] == ["Remarkable Athlete"]
    assert not block.masteries


def test_a_cleric_has_its_domain_before_level_3_and_prepares_by_wisdom(table):
    ada = table.pregen("Ada", "Cleric")

    table.play(ada, advancement.LevelUpAtOnce())

    assert "preserve-life" in block_of(table, ada).features
    assert room(table, ada) == {"Cleric cantrips": 3, "Cleric": 2 + 3}


def test_a_paladin_casts_from_level_2_and_prepares_at_least_one_spell(table):
    ada = table.character("Ada", "Paladin 1", scores="16 10 14 10 10 6")
    with pytest.raises(Refused, match="has no spells"):
        room(table, ada)

    table.play(ada, advancement.LevelUpAtOnce())

    assert (room(table, ada), table.left(ada, "slot-1")) == ({"Paladin": 1}, 2)


def test_every_class_reaches_level_20(table):
    classes = table.rules.catalogue.entries["progressions"]
    assert len(classes) == 12
    for name in map(str.title, classes):
        table.play(table.character(name, f"{name} 1"), advancement.LevelUpAtOnce(levels=19))

        assert table[name].calling.endswith(" 20")


def test_a_pregen_comes_at_any_level(table):
    table.play(
        table.pregen("Ada", "Rogue"),
        advancement.MakeReady(character_class="Wizard", name="Bo", level=5),
    )

    assert (table.hp("Bo"), table.left("Bo", "slot-3")) == (8 + 4 * (4 + 2), 2)


@pytest.mark.parametrize(
    "intent",
    [
        advancement.BeginCharacter(name="Bo"),
        advancement.MakeReady(character_class="Bard", name="Bo"),
    ],
)
def test_the_builder_says_what_to_do_instead(table, intent):
    with pytest.raises(Refused, match=r"does not build .* 2014 .* /char import"):
        table.play(table.pregen("Ada", "Fighter"), intent)


@pytest.mark.parametrize("edition", [2014, 2024])
def test_a_subclass_that_the_server_lacks_is_not_swapped_for_its_own(table, edition):
    table, file = table if edition == 2014 else Table(), beyond()
    del file["classes"][1:]
    file["classes"][0]["subclassDefinition"] = {"name": "Battle Master"}
    imported(file, table)

    table.play("Mira", advancement.LevelUpAtOnce())

    assert [*table.record(Career, table["Mira"].creature.id).subclasses.values()] == [
        "battle-master"
    ]
    assert any("lacks it" in line for _, line in table.last(advancement.LevelGained).log)
