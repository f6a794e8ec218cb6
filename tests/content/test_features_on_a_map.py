"""Class features that take up room."""

import pytest

from innkeep_rules.grid import Board
from innkeep_rules.kernel import Refused
from innkeep_rules.systems import atlas
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.powers import Move
from tests.content.test_features_b import OGRE, hero
from tests.table import GM


def stand(table, **squares):
    table.play(GM, atlas.KeepMap(board=Board(name="Field", rows=["." * 20] * 8)))
    table.play(GM, atlas.UseMap(name="Field", fog=False))
    for name, square in squares.items():
        table.play(GM, atlas.Place(targets=[name], square=square))


def save(table, name):
    return table.roll(name, "int save", [10]).roll.total


@pytest.mark.parametrize(("level", "edge", "beyond"), [(6, "C1", "D1"), (18, "G1", "H1")])
def test_a_paladins_aura_reaches_as_far_as_its_level_gives(table, level, edge, beyond):
    ada, bo = hero(table, "paladin", level), table.character("Bo")
    stand(table, Ada="A1", Bo=edge)
    assert (save(table, ada), save(table, bo)) == (13, 13)

    table.play(bo, Move(to=beyond))

    assert save(table, bo) == 10


def test_of_two_auras_only_the_stronger_counts(table):
    hero(table, "paladin", 6)
    hero(table, "paladin", 6, name="Bo", scores="10 10 10 10 10 20")
    stand(table, Ada="A1", Bo="B1")

    assert (save(table, "Ada"), save(table, "Bo")) == (15, 15)


def test_fear_has_no_hold_while_in_an_aura_of_courage(table):
    hero(table, "paladin", 10)
    bo = table.character("Bo")
    stand(table, Ada="A1", Bo="F1")
    table.effect(bo, "frightened")

    table.play(bo, Move(to="B1"))
    assert table.roll(bo, "arcana", [10]).roll.mode == "normal"
    table.play(bo, Move(to="F1"))
    assert table.roll(bo, "arcana", [10, 10]).roll.mode == "disadvantage"


def test_a_holy_nimbus_burns_an_enemy_that_starts_its_turn_within_it(table):
    ada, ogre = hero(table, "paladin", 20), table.monster("ogre")
    stand(table, Ada="A1", Ogre="F1")
    table.fight(ada)
    table.use(ada, "holy-nimbus")

    table.next_turn()

    assert table.hp(ogre) == OGRE - 9


def test_a_sanctuary_shelters_those_in_it_until_it_is_moved(table):
    ada, bo = hero(table, "druid", 14, "arid-land"), table.character("Bo")
    stand(table, Ada="A1", Bo="F2")
    table.use(ada, "natures-sanctuary", "F2")
    table.damage(bo, 10, "fire")
    assert (table.ac(bo), table.hp(bo)) == (12, 15)

    table.use(ada, "move-the-sanctuary", "K2")

    assert table.ac(bo) == 10


def test_turn_undead_catches_only_the_undead_within_30_feet(table):
    ada = hero(table, "cleric", 2)
    foes = [table.monster(kind) for kind in ("zombie", "skeleton", "bandit")]
    stand(table, Ada="A1", Zombie="G1", Skeleton="H1", Bandit="B1")
    table.fight(ada)

    table.use(ada, "turn-undead", dice=[2])

    assert ["Turned" in table.effects(foe) for foe in foes] == [True, False, False]
    for _ in foes:
        table.next_turn()
    assert (table.last(Moved).creature.name, table.last(Moved).feet) == (foes[0], 20)


def test_instinctive_pounce_adds_half_of_speed_as_a_rage_begins(table):
    ada = hero(table, "barbarian", 7)
    table.monster("ogre")
    stand(table, Ada="A1", Ogre="S6")
    table.fight(ada)
    table.use(ada, "rage")

    table.play(ada, Move(to="M1"))

    with pytest.raises(Refused, match="movement"):
        table.play(ada, Move(to="N1"))
