"""The actions that every creature has, and moving with no map."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.positions import Moved
from innkeep_rules.systems.powers import (
    Move,
    PowerUsed,
)
from tests.table import GM


@pytest.fixture
def ogre(table):
    """It fights Ada and Bo, and it is Ada's turn."""
    table.character(
        "Ada", scores="16 10 10 10 10 10", features="Extra Attack", spells="Misty Step", slots="0/1"
    )
    table.character("Bo")
    ogre = table.monster("ogre")
    table.fight("Ada", "Bo")
    return ogre


def test_case_53_a_grapple_is_a_save_and_its_dc_is_the_escape_dc(table):
    ada = table.character("Ada", scores="16 10 10 10 10 10")
    bo = table.character("Bo", "Wizard 1", scores="10 14 10 10 10 10")
    table.use(ada, "grapple", bo, dice=[10])
    save = table.last(TestRolled)
    assert (save.kind.ability, save.roll.total, save.dc) == ("dex", 12, 13)
    assert (table.effects(bo), table.all(AttackRolled)) == (["Grappled"], [])
    table.use(bo, "escape", dice=[11])
    assert (table.last(TestRolled).dc, table.effects(bo)) == (13, [])


def test_a_grapple_ends_when_the_grappler_is_incapacitated(table, ogre):
    table.use("Ada", "grapple", ogre, dice=[1])
    table.effect("Ada", "Stunned")
    assert table.effects(ogre) == []


def test_a_shove_knocks_prone_or_pushes(table, ogre):
    table.use("Ada", "shove", ogre, choice="prone", dice=[1])
    table.use("Ada", "shove", ogre, choice="push", dice=[1])
    assert (table.effects(ogre), table.last(Moved).how) == (["Prone"], "push")


def test_case_63_walking_off_provokes_one_attack_before_leaving(table, ogre):
    table.use("Ada", "unarmed-strike", ogre, dice=[1])
    table.play("Ada", Move(to="away"), [1])
    assert table.events.index(table.last(AttackRolled)) < table.events.index(table.last(Moved))
    table.next_turn()
    table.use("Bo", "unarmed-strike", ogre, dice=[1])
    table.play("Bo", Move(to="away"))
    assert not table.all(AttackRolled)


@pytest.mark.parametrize("how", ["disengage", "teleport", "unseen"])
def test_case_63_other_ways_of_leaving_provoke_nothing(table, ogre, how):
    table.play(GM, Move(actor=ogre, to="Ada", override=True))
    if how == "teleport":
        table.use("Ada", "misty-step")
    else:
        table.use("Ada", how) if how == "disengage" else table.effect("Ada", "Invisible")
        table.play("Ada", Move(to="away"))
    assert table.all(Moved)
    assert not table.all(AttackRolled)


def test_case_64_dash_adds_the_speed_that_exhaustion_leaves(table, ogre):
    table.effect("Ada", "Exhaustion", level=2)
    table.play("Ada", Move(to=ogre))
    with pytest.raises(Refused, match="no movement left"):
        table.play("Ada", Move(to="Bo"))
    table.use("Ada", "dash")
    assert table.speed("Ada") + table.last(Moved).feet == 40
    assert table.play("Ada", Move(to="Bo"))


def test_case_65_dodge_hinders_attackers_until_the_dodger_is_grappled(table, ogre):
    table.use("Ada", "dodge")
    table.next_turn()
    assert table.attack("Bo", "unarmed-strike", "Ada", dice=[19, 1]).roll.disadvantage == (
        "Dodging",
    )
    assert table.roll("Ada", "dex save", [1, 1]).roll.mode == "advantage"
    table.effect("Ada", "Grappled")
    assert table.effects("Ada") == ["Grappled"]


def test_help_gives_an_allys_next_attack_advantage(table, ogre):
    table.use("Ada", "help", ogre)
    table.next_turn()
    assert table.attack("Bo", "unarmed-strike", ogre, dice=[1, 2]).roll.mode == "advantage"
    assert table.effects(ogre) == []


def test_help_gives_an_allys_next_check_advantage(table, ogre):
    table.use("Ada", "help-with-a-check", "Bo")
    assert table.roll("Bo", "athletics", [1, 2]).roll.mode == "advantage"
    assert table.roll("Bo", "athletics", [1]).roll.mode == "normal"


def test_hide_makes_invisible_until_the_next_attack_roll(table):
    ada, bo = table.character("Ada"), table.character("Bo")
    table.use(ada, "hide", dice=[14])
    assert table.effects(ada) == []
    table.use(ada, "hide", dice=[15])
    assert table.attack(ada, "unarmed-strike", bo, dice=[1, 2]).roll.advantage == ("Invisible",)
    assert table.effects(ada) == []


def test_ready_takes_the_whole_action_and_is_released_as_a_reaction(table, ogre):
    table.use("Ada", "unarmed-strike", tags=["ready"])
    with pytest.raises(Refused, match="no action left"):
        table.use("Ada", "unarmed-strike", ogre)
    table.next_turn()
    table.use("Ada", "release", ogre, dice=[10])
    assert (table.last(PowerUsed).activation, table.hp(ogre), table.effects("Ada")) == (
        "reaction",
        64,
        [],
    )


def test_standing_up_needs_speed(table, ogre):
    table.effect("Ada", "Prone")
    table.effect("Ada", "Restrained")
    with pytest.raises(Refused, match="half of Ada's Speed"):
        table.play("Ada", Move(to="stand"))
    table.effect("Ada", "Restrained", remove=True)
    table.play("Ada", Move(to="stand"))
    assert table.effects("Ada") == []
