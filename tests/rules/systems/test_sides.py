import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import fights, pace, powers
from innkeep_rules.systems.undo import Undo
from tests.table import GM

BY_SIDE = fights.Pacing(sides=True, pace="post")


def low(_sides):
    return 1


def actors(table):
    return [each.actor.name for each in table.all(powers.PowerUsed)]


@pytest.fixture
def sides(table):
    table.play(GM, fights.StartFight(pacing=BY_SIDE))
    table.character("Ada", hp=99), table.character("Bo", hp=99)
    table.monster("Skeleton"), table.monster("Ogre"), table.monster("Skeleton")
    table.fight("Ada", "Bo")
    return table


def test_a_side_is_pinged_once_and_acts_in_any_order_each_with_a_turn_of_their_own(sides):
    assert sides.last(fights.TurnOffered).calling == (100, 101)

    sides.use("Bo", "Dash"), sides.use("Ada", "Dodge")
    with pytest.raises(Refused, match="no action left"):
        sides.use("Bo", "Dodge")
    sides.play("Bo", fights.NextTurn())

    assert (sides.current, sides.last(fights.TurnOffered).calling) == ("Ada", ())
    with pytest.raises(Refused, match="It is Ada's turn"):
        sides.use("Bo", "Dodge")
    sides.play("Ada", fights.NextTurn())
    assert sides.last(fights.TurnOffered).calling == (GM.user,)


def test_each_members_turn_starts_with_the_sides_and_ends_when_they_end_it(sides):
    sides.use("Ada", "Dodge"), sides.use("Bo", "Dodge")
    sides.next_turn(), sides.next_turn()
    for name in ("Ada", "Bo"):
        sides.effect(name, "Poisoned", duration="until end of its next turn")
    for _ in range(3):
        sides.next_turn()
    assert sides.effects("Ada") == sides.effects("Bo") == ["Poisoned"]

    sides.play("Bo", fights.NextTurn())

    assert (sides.effects("Ada"), sides.effects("Bo")) == (["Poisoned"], [])


def test_a_side_shares_one_deadline(sides):
    sides.wait(hours=20)
    sides.play("Ada", fights.NextTurn())

    sides.wait(hours=4)

    assert [each.creature.name for each in sides.all(pace.StoodIn)] == ["Bo"]


def test_one_who_joins_or_leaves_during_their_sides_turn_does_not_upset_it(sides):
    sides.character("Cy")
    sides.play("Cy", fights.JoinFight(), low)
    sides.play("Bo", fights.RemoveFighter())
    sides.play("Ada", fights.RemoveFighter())

    assert (sides.current, sides.last(fights.TurnOffered).round) == ("Cy", 1)


def test_undo_gives_a_member_their_turn_back(sides):
    sides.play("Bo", fights.NextTurn())
    sides.play(GM, Undo())

    assert sides.use("Bo", "Dodge")


def test_the_side_with_the_better_average_goes_first(table):
    table.play(GM, fights.StartFight(pacing=BY_SIDE))
    table.monster("Zombie", initiative=20), table.monster("Zombie"), table.character("Ada")
    table.play("Ada", fights.JoinFight(), [12]), table.next_turn()

    assert table.current == "Ada"


def test_the_kind_of_initiative_is_fixed_once_begun(sides):
    with pytest.raises(Refused, match="cannot change"):
        sides.play(GM, fights.SetPacing(pacing=fights.Pacing(sides=False)))


def test_a_group_acts_from_one_button_and_leaves_the_others_to_the_gm(sides):
    sides.next_turn(), sides.next_turn()
    assert sides.last(fights.TurnOffered).group == 1

    sides.play(GM, fights.LetBotPlay(group=True), low)

    assert (actors(sides), sides.current) == (["Skeleton 1", "Skeleton 2"], "Ogre 1")


def test_a_scattered_group_is_played_as_its_turns_come_and_for_one_round(table):
    table.character("Ada", hp=99)
    table.monster("Skeleton", initiative=20), table.monster("Skeleton"), table.fight("Ada")

    table.play(GM, fights.LetBotPlay(group=True), low)
    table.next_turn(low)

    assert (actors(table), table.current) == (["Skeleton 2"], "Skeleton 1")
