import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.fights import AddMonsters, TurnOffered
from tests.table import GM


def test_the_one_tap_attack_is_the_best_against_one_target(table):
    ada = table.character("Ada", "Wizard 5", spells="Acid Splash, Fire Bolt")
    table.monster("ogre")
    table.fight(ada)
    assert table.last(TurnOffered).attack == ("fire-bolt", "Fire Bolt")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("beholder", "Pick one of the suggestions"), ("goblin warior", "Did you mean Goblin Warrior")],
)
def test_a_missing_monster_gets_no_far_fetched_guess(table, typed, advice):
    with pytest.raises(Refused, match=f"{advice}.* /content upload"):
        table.play(GM, AddMonsters(monster=typed))
