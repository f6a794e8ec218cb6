"""Taking actions back."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.inventory import Drop, Hand
from innkeep_rules.systems.undo import Undo, Undone, UndoRequested
from innkeep_rules.systems.vitals import GiveDamage
from tests.table import ELSEWHERE, GM


@pytest.fixture(autouse=True)
def _pair(table):
    table.character("Ada", gear="Dagger")
    table.character("Bo", gear="Club")


def test_a_player_undoes_their_own_action_if_it_rolled_nothing(table):
    table.use("Ada", "dodge")
    table.play("Bo", Undo())
    assert table.all(UndoRequested)
    table.play("Ada", Undo())
    assert (table.last(Undone).what, table.effects("Ada")) == ("Ada's Dodge", [])


def test_an_action_that_rolled_needs_a_gms_approval(table):
    table.use("Ada", "dagger", "Bo", dice=[15, 4])
    approval = Undo(entry=table.play("Ada", Undo())[0].entry, approving=True)
    with pytest.raises(Refused, match="Only a GM"):
        table.play("Ada", approval)
    assert table.hp("Bo") == 16
    table.play(GM, approval)
    assert table.hp("Bo") == 20
    with pytest.raises(Refused, match="not the latest"):
        table.play(GM, approval)


def test_undo_pops_newest_first_and_leaves_other_scenes_alone(table):
    table.damage("Ada", 1)
    table.damage("Ada", 2)
    table.play(GM, GiveDamage(targets=["Bo"], amount="5"), scene=ELSEWHERE)
    for hp in (19, 20):
        table.play(GM, Undo())
        assert (table.hp("Ada"), table.hp("Bo")) == (hp, 15)


def test_undo_names_a_conflict_rather_than_duplicate_an_item(table):
    table.play("Ada", Hand(item="Dagger", to="Bo"))
    table.play("Bo", Drop(item="Dagger"), scene=ELSEWHERE)
    with pytest.raises(Refused, match="another channel has since changed Bo's belongings"):
        table.play(GM, Undo())


def test_undo_names_time_as_a_conflict(table):
    table.effect("Ada", "Poison")
    table.wait(3)
    with pytest.raises(Refused, match="passing of time has since changed Ada's effects"):
        table.play(GM, Undo())


def test_a_restored_timer_keeps_the_time_that_it_had_left(table):
    table.effect("Ada", "Blinded", duration="60s")
    table.wait(20)
    table.effect("Ada", "Blinded", remove=True)
    table.wait(hours=1)
    table.play(GM, Undo())
    table.wait(39)
    assert table.effects("Ada") == ["Blinded"]
    table.wait(1)
    assert table.effects("Ada") == []


def test_undo_reopens_an_answered_prompt_and_then_cancels_it(table):
    cy = table.pregen("Cy", "wizard")
    table.use("Ada", "dagger", cy, dice=[10])
    table.answer(cy, "shield")
    table.play(GM, Undo())
    assert (table.waiting, table.left(cy, "slot-1")) == (True, 2)
    table.play(GM, Undo())
    assert not table.waiting


def test_undoing_a_gms_blow_that_opened_a_prompt_leaves_earlier_actions_undoable(table):
    cy = table.character("Cy", "Cleric 1", spells="Bless")
    table.effect(cy, "Heroic Inspiration")
    table.monster("Ogre")
    table.fight(cy)
    table.use(cy, "bless")
    table.damage(cy, 1, dice=[2, 1])
    assert table.waiting

    table.play(GM, Undo())
    table.play(GM, Undo())

    assert table.effects(cy) == ["Heroic Inspiration"]
