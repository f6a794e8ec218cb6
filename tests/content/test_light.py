"""Dim and dark scenes, and what lights them."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.atlas import ChangeFog
from innkeep_rules.systems.inventory import GiveItem
from innkeep_rules.systems.light import SetLight
from tests.content.casting import mage
from tests.content.test_features_on_a_map import stand
from tests.table import ELSEWHERE, GM


def darken(table, ambience="dark"):
    table.play(GM, SetLight(ambience=ambience))


def mode(table, who, target):
    """Of a Fire Bolt that misses."""
    return table.attack(who, "fire-bolt", target, dice=lambda _sides: 1).roll.mode


def looks(table, who):
    return table.roll(who, "perception", lambda _sides: 1).roll.mode


def test_darkvision_in_the_dark_is_an_edge_as_far_as_it_reaches(table):
    ada, bo = mage(table, "Fire Bolt", features="Darkvision"), mage(table, "Fire Bolt", "Bo")
    stand(table, Ada="A1", Bo="M1")
    assert mode(table, ada, bo) == "normal"

    darken(table)
    assert (mode(table, ada, bo), mode(table, bo, ada)) == ("advantage", "disadvantage")

    stand(table, Ada="A1", Bo="N1")
    assert mode(table, ada, bo) == "normal"


@pytest.mark.parametrize(
    ("ambience", "features", "expected"),
    [
        ("dim", "", "disadvantage"),
        ("dim", "Darkvision", "normal"),
        ("dark", "Darkvision", "disadvantage"),
        ("dark", "Devil's Sight", "normal"),
    ],
)
def test_poor_light_hinders_perception(table, ambience, features, expected):
    darken(table, ambience)
    assert looks(table, table.character("Ada", features=features)) == expected


def test_a_torch_shows_its_bearer_to_those_in_the_dark_for_an_hour(table):
    ada, bo = mage(table, "Fire Bolt"), mage(table, "Fire Bolt", "Bo")
    stand(table, Ada="A1", Bo="J1")
    darken(table)
    table.play(GM, GiveItem(targets=[ada], item="Torch"))

    table.use(ada, "light-torch")
    assert (mode(table, ada, bo), mode(table, bo, ada)) == ("disadvantage", "advantage")

    table.pass_time("1 hour")
    assert mode(table, bo, ada) == "normal"


def test_with_no_map_a_light_is_bright_close_by_and_dim_for_those_apart(table):
    ada, bo = mage(table, "Light"), table.character("Bo")
    darken(table)

    table.use(ada, "light", bo)
    assert (looks(table, bo), looks(table, ada)) == ("normal", "disadvantage")

    table.use(bo, "cover-the-object")
    assert looks(table, bo) == "disadvantage"

    table.use(ada, "light")
    assert (table.effects(bo), looks(table, ada)) == ([], "normal")


def test_a_flaming_sphere_lights_the_place_that_it_rolls_to(table):
    ada, bo = mage(table, "Flaming Sphere"), table.character("Bo")
    stand(table, Ada="A1", Bo="P1")
    darken(table)
    table.use(ada, "flaming-sphere", "H1")
    assert looks(table, bo) == "disadvantage"

    table.use(ada, "roll-sphere", "L1")

    assert (looks(table, bo), looks(table, ada)) == ("normal", "disadvantage")


def test_the_dark_stays_in_its_channel(table):
    ada = table.character("Ada")
    darken(table)
    table.scene = ELSEWHERE
    assert looks(table, ada) == "normal"


def test_darkness_puts_out_a_lesser_light_that_comes_near(table):
    ada, bo = mage(table, "Darkness"), mage(table, "Produce Flame, Fire Shield", "Bo")
    stand(table, Ada="A1", Bo="T1")
    table.use(bo, "produce-flame")
    table.use(bo, "fire-shield", choice="warm")
    table.use(ada, "darkness", "D4")
    assert table.effects(bo) == ["Produce Flame", "Fire Shield"]

    table.use(ada, "darkness", "M1")

    assert table.effects(bo) == ["Fire Shield"]


@pytest.mark.parametrize(("level", "left"), [(3, []), (4, ["Concentrating on Darkness"])])
def test_daylight_ends_a_darkness_of_up_to_level_3(table, level, left):
    ada, bo = mage(table, "Darkness"), mage(table, "Daylight", "Bo")
    table.use(ada, "darkness", level=level)
    table.use(bo, "daylight")
    assert table.effects(ada) == left


def test_one_with_shadows_needs_shadows(table):
    ada = table.character("Ada", "Warlock 5", features="One with Shadows")
    with pytest.raises(Refused, match="Dim Light or Darkness"):
        table.use(ada, "one-with-shadows")
    darken(table, "dim")
    table.use(ada, "one-with-shadows")
    assert "Invisible" in table.effects(ada)


def test_in_the_dark_fog_hides_a_monster_until_light_or_a_mind_spike_finds_it(table):
    ada, ogre = mage(table, "Light, Mind Spike"), table.monster("ogre")
    stand(table, Ada="A1", Ogre="H1")
    table.play(GM, ChangeFog(change="on"))
    table.fight(ada)
    darken(table)
    with pytest.raises(Refused):
        table.use(ada, "mind-spike", ogre)

    table.use(ada, "light")
    table.next_turn()
    table.next_turn()
    table.use(ada, "mind-spike", ogre, dice=lambda _sides: 1)
    table.use(ada, "cover-the-object")

    assert not table.damage(ogre, 1)[0].unseen


def test_a_spell_that_needs_sight_of_its_target_needs_light(table):
    ada, bo = mage(table, "Hold Person, Light"), table.character("Bo")
    darken(table)
    with pytest.raises(Refused, match="that Ada can see"):
        table.use(ada, "hold-person", bo)
    table.use(ada, "light")
    table.use(ada, "hold-person", bo, dice=[1])
    assert "Paralyzed" in table.effects(bo)
