"""Numbers are those of ../shared/rules-cases.md."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import atlas, powers, undo
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.positions import Moved
from tests.table import GM


def alone(table, **numbers):
    """Ada's turn, on A1, with an ogre far off."""
    ada, ogre = table.character("Ada", **numbers), table.monster("ogre")
    table.fight(ada)
    table.lay(A1=ada, S11=ogre)
    return ada


def beside(table, kind="goblin warrior", **numbers):
    """Ada's turn, on E5, with a monster on F5."""
    ada, foe = table.character("Ada", **numbers), table.monster(kind)
    table.fight(ada)
    table.lay(A1=foe, E5=ada, F5=foe)
    return ada, foe


@pytest.mark.parametrize(("prone", "end"), [(False, "D1"), (True, "C1")])
def test_59_difficult_terrain_counts_once_and_crawling_adds_to_it(table, prone, end):
    ada = alone(table)
    table.paint("A1:K1", "rough")
    table.play(GM, atlas.Paint(squares="A2:K2", terrain="#"))
    if prone:
        table.effect(ada, "prone")
    table.move(ada, "east")
    assert table.square(ada) == end


def test_60_a_diagonal_is_one_square(table):
    ada = alone(table)
    with pytest.raises(Refused, match="takes 35 ft, and Ada has 30"):
        table.move(ada, "H8")
    table.move(ada, "g7")
    assert (table.square(ada), table.last(Moved).feet) == ("G7", 30)


@pytest.mark.parametrize("wall", ["solid", "thin"])
def test_60_no_step_cuts_a_corner(table, wall):
    ada = alone(table)
    if wall == "solid":
        table.paint("B1", "solid")
    else:
        table.play(GM, atlas.EditWalls(part="wall", change="add", squares="A1", side="east"))
    table.move(ada, "B2")
    assert table.last(Moved).feet == 10


def corridor(table, other):
    ada, ogre = table.character("Ada"), table.monster("ogre")
    table.fight(ada)
    table.lay(A1=ada, S11=ogre, B1=other)
    table.paint("A2:K2", "solid")
    return ada


def test_61_an_allys_space_costs_no_more_and_cannot_be_stopped_in(table):
    bo = table.character("Bo")
    table.roll(bo, "stealth", [1])
    ada = corridor(table, bo)
    with pytest.raises(Refused, match="Someone is on B1"):
        table.move(ada, "B1")
    table.move(ada, "C1")
    assert table.last(Moved).feet == 10


def test_61_only_an_incapacitated_enemy_can_be_passed(table):
    bandit = table.monster("bandit")
    ada = corridor(table, bandit)
    with pytest.raises(Refused, match="no way"):
        table.move(ada, "C1")
    table.effect(bandit, "incapacitated")
    table.move(ada, "C1")
    assert table.last(Moved).feet == 15


@pytest.mark.parametrize(("kind", "ends"), [("bandit", ("E8", "F8")), ("rat", ("E11", "F11"))])
def test_62_dragging_costs_double_unless_it_is_tiny(table, kind, ends):
    ada, foe = beside(table, kind)
    table.use(ada, "grapple", foe, dice=[1])
    table.move(ada, "south")
    assert (table.square(ada), table.square(foe)) == ends
    assert "Grappled" in table.effects(foe)


def test_63_circling_a_foe_provokes_nothing(table):
    ada, _ = beside(table)
    table.move(ada, "G5")
    assert (table.square(ada), table.all(AttackRolled)) == ("G5", [])


def test_63_walking_off_provokes_one_attack_before_leaving(table):
    ada, foe = beside(table)
    table.move(ada, "west", dice=[2])
    assert [type(event) for event in table.events if isinstance(event, AttackRolled | Moved)] == [
        AttackRolled,
        Moved,
    ]
    assert (table.last(AttackRolled).attacker.name, table.square(ada)) == (foe, "A5")


def test_63_an_attack_that_fells_the_mover_leaves_it_where_it_was(table):
    ada, _ = beside(table, hp=3)
    table.move(ada, "west", dice=[15, 1])
    assert (table.hp(ada), table.square(ada)) == (0, "E5")


@pytest.mark.parametrize("how", ["disengage", "invisible", "teleport"])
def test_63_other_ways_of_leaving_provoke_nothing(table, how):
    ada, _ = beside(table, classes="Wizard 3", spells="Misty Step")
    if how == "teleport":
        table.use(ada, "misty-step", "A5")
    else:
        table.use(ada, how) if how == "disengage" else table.effect(ada, how)
        table.move(ada, "A5")
    assert (table.square(ada), table.all(AttackRolled)) == ("A5", [])


def test_63_a_push_provokes_nothing_and_stops_at_a_wall(table):
    ada, foe = beside(table)
    table.use(ada, "shove", foe, choice="push", dice=[1])
    assert (table.square(foe), table.all(AttackRolled)) == ("G5", [])
    table.play(GM, undo.Undo())
    table.paint("G5", "solid")
    table.use(ada, "shove", foe, choice="push", dice=[1])
    assert table.square(foe) == "F5"


def test_a_longer_reach_provokes_only_at_its_edge(table):
    ada, giant = beside(table, "hill giant")
    table.move(ada, "D5")
    assert not table.all(AttackRolled)
    table.move(ada, "C5", dice=[1])
    assert table.last(AttackRolled).attacker.name == giant


def test_a_path_goes_round_an_enemys_reach_if_it_can(table):
    ada, foe = beside(table)
    table.place(ada, "D4")
    table.move(ada, "H4")
    assert (table.square(ada), table.all(AttackRolled)) == ("H4", [])
    assert table.square(foe) == "F5"


def test_a_preview_warns_and_changes_nothing(table):
    ada, foe = beside(table)
    before = table.saved()
    table.move(ada, "A5", preview=True)
    shown = table.last(powers.RoutePreviewed)
    assert ([each.name for each in shown.provokes], shown.route.feet) == ([foe], 20)
    assert table.saved() == before


def test_a_melee_attack_walks_up_if_it_can_and_else_says_why(table):
    ada, foe = beside(table)
    table.place(foe, "M5")
    with pytest.raises(Refused, match=r"40 ft away.*Go closer with /move"):
        table.use(ada, "unarmed-strike", foe)
    table.place(foe, "L5")
    table.attack(ada, "unarmed-strike", foe, dice=[2])
    assert table.square(ada) == "K5"
    with pytest.raises(Refused, match="no movement left"):
        table.move(ada, "north")


def test_a_huge_creature_does_not_fit_through_a_narrow_gap(table):
    ada, giant = beside(table, "hill giant")
    table.place(ada, "A12")
    table.paint("D1:D4, D6:D12", "solid")
    table.next_turn()
    with pytest.raises(Refused, match="no way"):
        table.move(giant, "A2")


def test_the_frightened_do_not_step_closer(table):
    ada, foe = beside(table)
    table.place(foe, "K5")
    table.effect(ada, "frightened", source=foe)
    with pytest.raises(Refused, match="no way"):
        table.move(ada, "F5")
    table.move(ada, "west 10")
    assert table.square(ada) == "C5"


def test_a_move_waits_for_a_reaction_and_then_goes_on(table):
    ada, _ = beside(table, classes="Wizard 3", spells="Shield", ac=12)
    table.move(ada, "B5", dice=[9])
    assert (table.waiting, table.square(ada)) == (True, "E5")
    table.answer(ada, "shield")
    assert (table.last(AttackRolled).outcome, table.square(ada)) == ("miss", "B5")


def test_a_teleport_needs_a_square_in_range(table):
    ada, _ = beside(table, classes="Wizard 3", spells="Misty Step")
    with pytest.raises(Refused, match="needs a square"):
        table.use(ada, "misty-step")
    with pytest.raises(Refused, match="L5 is 35 ft away"):
        table.use(ada, "misty-step", "L5")


def test_a_charge_needs_a_run_up(table):
    ada, elephant = beside(table, "elephant", hp=200)
    table.place(elephant, "K4")
    table.next_turn()
    table.use(elephant, "gore", ada, dice=[15, 1, 1])
    assert "Prone" in table.effects(ada)
    table.play(GM, undo.Undo())
    table.place(elephant, "H4")
    table.use(elephant, "gore", ada, dice=[15, 1, 1])
    assert "Prone" not in table.effects(ada)


def test_a_move_that_waited_for_a_reaction_is_undone_in_two_steps(table):
    ada, _ = beside(table, classes="Wizard 3", spells="Shield", ac=12)
    table.move(ada, "B5", dice=[9])
    table.answer(ada, "shield")
    table.play(GM, undo.Undo())
    assert (table.waiting, table.square(ada)) == (True, "E5")
    table.play(GM, undo.Undo())
    table.move(ada, "west", dice=[1])
    assert table.square(ada) == "A5"
