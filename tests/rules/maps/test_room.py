"""Creatures of every size, and those that there is no room for."""

import pytest

from innkeep_rules.kernel import EVERYONE, Refused
from innkeep_rules.systems import atlas, positions, powers, summons
from innkeep_rules.systems.positions import Moved
from tests.rules.maps.test_movement import beside
from tests.table import GM


def space(table, name):
    return next(token.space for token in table.view(EVERYONE).tokens if token.name == name)


@pytest.mark.parametrize("wall", ["solid", "thin"])
def test_a_narrow_opening_is_difficult_terrain_for_one_a_size_too_large(table, wall):
    ada, ogre = beside(table, "ogre")
    table.place(ada, "A12")
    if wall == "solid":
        table.paint("I1:I4, I6:I12", "solid")
    else:
        table.build_wall("I1:I4, I6:I12", "east")
    table.next_turn()
    table.move(ogre, "J5")
    assert table.last(Moved).feet == (30 if wall == "solid" else 25)
    assert space(table, ogre) == (9, 4, 2)


def test_a_large_creature_ends_where_its_preview_does(table):
    ada, ogre = beside(table, "ogre")
    table.place(ada, "A12")
    table.next_turn()
    assert table.move(ogre, "G5", preview=True)[0].route.steps == ((6, 4),)


def test_one_that_grows_spreads_away_from_its_neighbour(table):
    ada, foe = beside(table, classes="Wizard 3", spells="Enlarge/Reduce")
    table.use(ada, "Enlarge/Reduce", ada, choice="enlarge")
    assert space(table, ada).size == 2
    assert space(table, ada).feet_to(space(table, foe)) == 5


def test_one_that_grows_in_a_corridor_can_still_walk_down_it(table):
    ada, foe = beside(table, classes="Wizard 3", spells="Enlarge/Reduce")
    table.place(foe, "S11")
    table.paint("A4:P4, A6:P6", "solid")
    table.use(ada, "Enlarge/Reduce", ada, choice="enlarge")
    table.move(ada, "G5")
    assert table.last(Moved).feet == 20


def test_one_that_is_raised_under_another_steps_aside(table):
    bo = table.character("Bo")
    table.roll(bo, "stealth", [1])
    ada, _ = beside(table, classes="Cleric 5", spells="Revivify")
    table.place(bo, "D5")
    table.damage(bo, 100)
    table.move(ada, "D5", dice=[1])
    table.play(
        GM, powers.Act(actor=ada, kind="spell", power="revivify", targets=[bo], override=True)
    )
    assert space(table, ada).feet_to(space(table, bo)) == 5


def test_four_tiny_creatures_share_a_square(table):
    rats = [table.monster("rat") for _ in range(5)]
    table.lay()
    for rat in rats:
        table.place(rat, "C3")
    assert [table.square(rat) == "C3" for rat in rats] == [True] * 4 + [False]


def test_one_that_is_dragged_follows_through_a_doorway(table):
    ada, foe = beside(table, "bandit")
    table.build_wall("A6:D6, F6:T6", "south")
    table.use(ada, "grapple", foe, dice=[1])
    table.move(ada, "E8")
    assert table.square(foe) == "E7"
    assert "Grappled" in table.effects(foe)


def test_a_large_dragger_does_not_stand_on_what_it_drags(table):
    ada, ogre = beside(table, "ogre")
    table.paint("E4", "solid")
    table.effect(ada, "grappled", source=ogre)
    table.next_turn()
    table.move(ogre, "north 10")
    assert space(table, ada).feet_to(space(table, ogre)) == 5


def test_one_felled_in_an_allys_space_falls_beside_it(table):
    bo = table.character("Bo")
    table.roll(bo, "stealth", [1])
    ada, _ = beside(table, hp=3)
    table.place(bo, "E4")
    table.paint("D1:D12, F1:F4", "solid")
    table.move(ada, "E2", dice=[15, 1])
    assert table.hp(ada) == 0
    assert table.square(ada) != table.square(bo)


def test_one_with_no_room_on_the_map_cannot_walk_or_strike_from_nowhere(table):
    ada, giant = table.character("Ada"), table.monster("hill giant")
    table.fight(ada)
    table.lay(2, 2)
    table.next_turn()
    with pytest.raises(Refused, match="not on the map"):
        table.move(giant, ada)
    with pytest.raises(Refused, match="not on the map"):
        table.use(giant, "tree-club", ada)


def test_a_grapple_outlasts_the_laying_and_clearing_of_a_map(table):
    ada, foe = table.character("Ada"), table.monster("bandit")
    table.fight(ada)
    table.use(ada, "grapple", foe, dice=[1])
    table.lay()
    assert space(table, ada).feet_to(space(table, foe)) == 5
    table.play(GM, atlas.ClearMap())
    assert table.record(positions.Position, table[ada].creature.id).foes
    assert "Grappled" in table.effects(foe)


@pytest.mark.parametrize(("name", "other"), [("West", "w"), ("A5", "@A5")])
def test_a_creature_named_like_a_place_takes_the_name(table, name, other):
    table.roll(table.character(name), "stealth", [1])
    ada, foe = beside(table)
    table.place(foe, "S11")
    table.place(name, "H5")
    ends = [table.move(ada, to, preview=True)[0].end for to in (name, other)]
    assert ends == [(6, 4), (0, 4)]


def test_a_passenger_must_be_close_by(table):
    bo = table.character("Bo")
    table.roll(bo, "stealth", [1])
    ada, _ = beside(table, classes="Wizard 7", spells="Dimension Door")
    table.place(bo, "A1")
    with pytest.raises(Refused, match="within 5 ft"):
        table.use(ada, "dimension-door", "P9", bo)
    table.place(bo, "D5")
    table.use(ada, "dimension-door", "P9", bo)
    assert (table.square(ada), space(table, ada).feet_to(space(table, bo))) == ("P9", 5)


def test_an_attack_that_is_stopped_on_the_way_does_not_end_the_turn(table):
    ada, foe = beside(table)
    lurker = table.monster("bandit")
    table.effect(lurker, "hidden")
    table.place(foe, "J5")
    table.place(lurker, "G5")
    table.use(ada, "unarmed-strike", foe, end_turn=True)
    assert (table.square(ada), table.current, table.all(powers.PowerUsed)) == ("F5", ada, [])


def test_a_summon_appears_on_the_square_named(table):
    ada, _ = beside(table, classes="Wizard 9", spells="Summon Dragon")
    with pytest.raises(Refused, match="reaches 60 ft"):
        table.use(ada, "summon-dragon", "T1", choice="fire")
    table.use(ada, "summon-dragon", "K2", choice="fire")
    assert table.square(table.last(summons.Summoned).creatures[0].name) == "K2"
