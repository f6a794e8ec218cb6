import pytest

from innkeep_rules.grid import Board, Space, Walls
from innkeep_rules.kernel import Refused
from innkeep_rules.systems import atlas
from innkeep_rules.systems.checks import TestRolled
from tests.table import GM

BANDIT_AC = 12


@pytest.fixture
def archer(table):
    """Ada on A5, and a bandit 40 ft off on I5."""
    ada = table.character(
        "Ada", "Wizard 5", spells="Fireball, Fire Bolt, Ray of Sickness, Fog Cloud"
    )
    bandit = table.monster("bandit")
    table.fight(ada)
    table.lay(40, A5=ada, I5=bandit)
    return ada, bandit


@pytest.mark.parametrize(
    ("painted", "bonus"),
    [({}, 0), ({"H5": "low"}, 2), ({"H5": "high"}, 5), ({"G5": "low", "H5": "high"}, 5)],
)
def test_48_only_the_best_cover_counts(table, archer, painted, bonus):
    ada, bandit = archer
    for square, terrain in painted.items():
        table.paint(square, terrain)
    rolled = table.attack(ada, "fire-bolt", bandit, dice=[2])
    assert rolled.armor_class.value == BANDIT_AC + bonus


def test_48_total_cover_bars_targeting(table, archer):
    ada, bandit = archer
    table.play(GM, atlas.EditWalls(part="wall", change="add", squares="H1:H9", side="east"))
    with pytest.raises(Refused, match="Total Cover"):
        table.use(ada, "fire-bolt", bandit)


def test_48_cover_helps_a_dexterity_save_from_the_middle_of_the_area(table, archer):
    ada, _ = archer
    table.paint("J5", "high")
    table.use(ada, "fireball", "L5", dice=lambda _: 1)
    assert table.last(TestRolled).roll.total == 1 + 1 + 5


def test_another_creature_gives_half_cover(table, archer):
    ada, bandit = archer
    table.place(table.monster("bandit"), "G5")
    assert table.attack(ada, "fire-bolt", bandit, dice=[2]).armor_class.value == BANDIT_AC + 2


def test_a_gms_call_takes_the_place_of_the_maps(table, archer):
    ada, bandit = archer
    table.paint("H5", "high")
    table.effect(bandit, "half cover")
    assert table.attack(ada, "fire-bolt", bandit, dice=[2]).armor_class.value == BANDIT_AC + 2


def test_range_is_measured(table, archer):
    ada, bandit = archer
    table.place(bandit, "Z5")
    with pytest.raises(Refused, match="125 ft away, and Fire Bolt reaches 120"):
        table.use(ada, "fire-bolt", bandit)


def test_a_wall_parts_neighbours(table, archer):
    ada, bandit = archer
    other = table.monster("bandit")
    table.place(other, "A6")
    assert table.attack(ada, "fire-bolt", bandit, dice=[2, 2]).roll.mode == "disadvantage"
    table.next_turn(), table.next_turn(), table.next_turn()
    table.play(GM, atlas.EditWalls(part="wall", change="add", squares="A5:C5", side="south"))
    assert table.attack(ada, "fire-bolt", bandit, dice=[2]).roll.mode == "normal"


def test_a_wall_that_is_off_the_grid_is_not_shot_through():
    walls = Walls(Board(rows=["......"] * 3, walls=[(1.7, 0, 1.7, 3)]))
    assert walls.hides(Space(1, 1), Space(4, 1))
