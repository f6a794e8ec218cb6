"""What keeps a server with thousands of characters from growing any one record."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import characters, fights, scenes, undo
from innkeep_rules.systems.creatures import directory
from innkeep_rules.systems.fights import mustering
from tests.table import ELSEWHERE, GM, HERE


@pytest.fixture
def short_lists(monkeypatch):
    monkeypatch.setattr(directory, "FULL", 2)


@pytest.mark.usefixtures("short_lists")
def test_names_that_start_alike_are_spread_over_lists_and_still_found(table):
    names = [table.character(name) for name in (*(f"Hero {n}" for n in range(14)), "H")]
    table.play("Hero 0", characters.DeleteCharacter(name="Hero 0"))
    table.play("Hero 9", characters.DeleteCharacter(name="Hero 9"))
    table.scene = ELSEWHERE

    lists = [key for key, kind in table.saved() if kind == "Names"]
    assert max(len(table.record(directory.Names, key).ids) for key in lists) <= 3
    for name in set(names) - {"Hero 0", "Hero 9"}:
        assert table[name.lower()].creature.name == name
    with pytest.raises(Refused, match="already someone"):
        table.character("HERO 13")
    with pytest.raises(Refused, match="Which creature"):
        table["Her"]
    assert len({event.creature.name for event in table.damage("everyone", 1)}) == 13
    table.character("Hero 9")


@pytest.mark.usefixtures("short_lists")
def test_undoing_the_name_that_overflowed_a_list_loses_none_that_followed(table):
    for name in ("Ada", "Abe", "Ann"):
        table.character(name)
    table.scene = ELSEWHERE
    table.character("Axel")
    table.scene = HERE

    table.play(GM, undo.Undo())

    assert table["Axel"].creature.name == "Axel"


def test_at_a_full_table_the_first_who_is_not_fighting_gets_up_until_they_act(table, monkeypatch):
    monkeypatch.setattr(mustering, "MOST_SEATED", 3)
    for name in ("Ada", "Bo", "Cy"):
        table.character(name)
    table.play(GM, fights.StartFight())
    table.play("Ada", fights.JoinFight(), [10])

    table.character("Di")
    assert list(table.record(scenes.Scene, HERE).seated.values()) == ["Ada", "Cy", "Di"]

    table.play("Bo", fights.JoinFight(), [10])
    assert list(table.record(scenes.Scene, HERE).seated.values()) == ["Ada", "Di", "Bo"]
