"""Copies share what is worked out about them, for only as long as they are alike."""

import pytest

from innkeep_rules.systems import fights
from tests.table import GM, table_with

OGRES = ["Ogre 1", "Ogre 2", "Ogre 3"]


@pytest.fixture
def table(tmp_path):
    table = table_with(
        tmp_path,
        """
        [effects.smug]
        modifiers = [{ stat = "ac", bonus = 2, when = "self.my-smug" }]
        """,
    )
    table.play(GM, fights.AddMonsters(monster="Ogre", count=3), dice=lambda _: 1)
    return table


def test_an_effect_on_one_copy_is_not_on_the_others(table):
    table.effect("Ogre 2", "Ward", modifiers="ac +3")

    assert [table.ac(each) for each in OGRES] == [11, 14, 11]


def test_of_copies_with_one_effect_from_one_source_only_that_source_calls_it_its_own(table):
    table.reloading = False
    for each in OGRES:
        table.effect(each, "Smug", source="Ogre 2")

    assert [table.ac(each) for each in OGRES] == [11, 13, 11]
