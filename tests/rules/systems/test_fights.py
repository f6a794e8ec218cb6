"""The order of a fight, the turn's economy, and the budget."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.fights import (
    AddMonsters,
    FighterJoined,
    JoinFight,
    RateFight,
    RemoveFighter,
    StartFight,
)
from innkeep_rules.systems.turns import Round
from tests.table import GM, HERE


def test_case_7_surprise_costs_initiative_and_not_the_turn(table):
    ada = table.character("Ada", scores="10 14 10 10 10 10")
    table.monster("ogre")
    table.play(ada, JoinFight(surprised=True), [17, 6])
    assert table.last(FighterJoined).roll.total == 8
    table.next_turn()
    table.use(ada, "dodge")
    assert table.effects(ada) == ["Dodging"]


def test_case_69_extra_attack_from_two_classes_gives_two_attacks(table):
    ada, ogre = (
        table.character("Ada", "Fighter 5 / Barbarian 5", features="Extra Attack"),
        table.monster("ogre"),
    )
    table.fight(ada)
    for _ in range(2):
        table.use(ada, "unarmed-strike", ogre, dice=[1])
    with pytest.raises(Refused, match="no action left"):
        table.use(ada, "unarmed-strike", ogre)


def rating(table, levels, ogres=1):
    table.play(GM, AddMonsters(monster="ogre", count=ogres), [1] * ogres)
    table.fight(
        *(table.character(f"Hero {n}", f"Fighter {level}") for n, level in enumerate(levels))
    )
    return table.play(GM, RateFight())[0]


def test_case_70_an_encounter_costs_its_plain_xp(table):
    rated = rating(table, [5] * 4, ogres=6)
    assert (rated.budgets, rated.cost, rated.fits) == ((2000, 3000, 4400), 2700, "moderate")


@pytest.mark.parametrize(
    ("levels", "column", "budget"),
    [
        ([17], 2, 11_700),
        ([1] * 4, 0, 200),
        ([3] * 5, 1, 1125),
        ([15] * 6, 2, 46_800),
        ([1, 5], 0, 550),
    ],
)
def test_case_71_a_partys_budget_is_the_sum_of_its_members(table, levels, column, budget):
    assert rating(table, levels).budgets[column] == budget


def test_case_72_legendary_actions_come_one_at_a_time_and_refill(table):
    ada, bo, dragon = (
        table.character("Ada"),
        table.character("Bo"),
        table.monster("adult red dragon"),
    )
    table.fight(ada, bo)
    table.use(dragon, "pounce", ada, dice=[1])
    with pytest.raises(Refused, match="once, after another"):
        table.use(dragon, "pounce", ada)
    table.next_turn()
    table.effect(dragon, "Incapacitated", duration="until end of turn")
    with pytest.raises(Refused, match="Incapacitated"):
        table.use(dragon, "pounce", ada)
    assert table.left(dragon, "legendary-actions") == 2
    table.next_turn()
    assert table.left(dragon, "legendary-actions") == 3
    with pytest.raises(Refused, match="once, after another"):
        table.use(dragon, "pounce", ada)


def test_field_report_11_removing_the_last_in_order_on_its_turn_starts_the_next_round(table):
    ada, ogre = table.character("Ada"), table.monster("ogre")
    table.fight(ada)
    table.next_turn()
    table.play(GM, RemoveFighter(target=ogre))
    assert (table.current, table.record(Round, HERE).number) == (ada, 2)


def test_multiattack_keeps_the_distance_that_it_was_given(table):
    ada, troll = table.character("Ada"), table.monster("troll")
    table.effect(ada, "Prone")
    table.fight()
    table.use(troll, "multiattack", ada, distance=10, dice=[1] * 6)
    assert [attack.roll.mode for attack in table.all(AttackRolled)] == ["disadvantage"] * 3


def test_the_bot_plays_its_monsters_and_ends_a_won_fight(table):
    ada = table.character("Ada", attacks="Axe +5 11 slashing")
    table.play(ada, StartFight(against="bandit"), [1, 20, 15, 3])
    assert (table.hp(ada), table.current) == (16, ada)
    table.use(ada, "axe", "Bandit", dice=[10])
    assert table.record(Round, HERE) == Round.blank
