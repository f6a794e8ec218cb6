"""The 15 conditions (SRD p177-191)."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.effects import EffectResisted
from innkeep_rules.systems.fights import (
    EndFight,
    TurnSkipped,
)
from tests.table import GM


@pytest.fixture(autouse=True)
def _pair(table):
    for name in ("Ada", "Bo"):
        table.character(name, attacks="Blade +0 1d6 slashing, Bow +0 1d6 piercing 80/320")


def mode(table, attacker, power, target):
    return table.attack(attacker, power, target, dice=lambda _sides: 1).roll.mode


def mode_of(table, test):
    return table.roll("Ada", test, lambda _sides: 1).roll.mode


@pytest.mark.parametrize(
    ("condition", "own", "from_afar", "from_near", "speed"),
    [
        ("Blinded", "disadvantage", "advantage", "advantage", 30),
        ("Deafened", "normal", "normal", "normal", 30),
        ("Grappled", "disadvantage", "normal", "normal", 0),
        ("Invisible", "advantage", "disadvantage", "disadvantage", 30),
        ("Poisoned", "disadvantage", "normal", "normal", 30),
        ("Prone", "disadvantage", "disadvantage", "advantage", 30),
        ("Restrained", "disadvantage", "advantage", "advantage", 0),
    ],
)
def test_a_condition_changes_attacks_by_and_on_its_bearer(
    table, condition, own, from_afar, from_near, speed
):
    table.effect("Ada", condition)
    assert mode(table, "Bo", "bow", "Ada") == from_afar
    assert mode(table, "Bo", "blade", "Ada") == from_near
    assert mode(table, "Ada", "blade", "Bo") == own
    assert (table.speed("Ada"), table.effects("Ada")) == (speed, [condition])


@pytest.mark.parametrize(
    ("condition", "test", "expected"),
    [
        ("Poisoned", "athletics", "disadvantage"),
        ("Poisoned", "con save", "normal"),
        ("Restrained", "dex save", "disadvantage"),
        ("Invisible", "initiative", "advantage"),
        ("Incapacitated", "initiative", "disadvantage"),
        ("Frightened", "insight", "disadvantage"),
    ],
)
def test_a_condition_changes_checks_and_saves(table, condition, test, expected):
    table.effect("Ada", condition)
    assert mode_of(table, test) == expected


@pytest.mark.parametrize(
    ("condition", "dice", "outcome", "speed", "lost"),
    [
        ("Paralyzed", [1, 15, 2, 2], "critical", 0, 4),
        ("Petrified", [1, 15, 4], "hit", 0, 2),
        ("Stunned", [1, 15, 4], "hit", 30, 4),
        ("Unconscious", [1, 15, 2, 2], "critical", 0, 4),
    ],
)
def test_the_helpless_cannot_act_fail_physical_saves_and_are_easy_to_hit(
    table, condition, dice, outcome, speed, lost
):
    table.effect("Ada", condition)
    with pytest.raises(Refused, match="while Incapacitated"):
        table.use("Ada", "dodge")
    for save in ("str save", "dex save"):
        assert table.roll("Ada", save, [], dc=1).decided_by == condition
    assert table.attack("Bo", "blade", "Ada", dice=dice).outcome == outcome
    assert (table.speed("Ada"), table.hp("Ada")) == (speed, 20 - lost)
    table.effect("Ada", condition, remove=True)
    assert table.effects("Ada") == ["Prone"] * (condition == "Unconscious")


def test_the_charmed_cannot_harm_the_charmer(table):
    table.effect("Ada", "Charmed", source="Bo")
    with pytest.raises(Refused, match="while Charmed"):
        table.use("Ada", "blade", "Bo")
    assert mode(table, "Ada", "blade", table.character("Cy")) == "normal"


def test_the_frightened_keep_away_from_the_source_until_it_is_dead(table):
    table.effect("Ada", "Frightened", source="Bo")
    with pytest.raises(Refused, match="cannot go closer"):
        table.use("Ada", "blade", "Bo")
    assert mode(table, "Ada", "bow", "Bo") == "disadvantage"
    table.damage("Bo", 40)
    assert mode_of(table, "insight") == "normal"


def test_the_grappled_attack_their_grappler_freely(table):
    table.use("Bo", "grapple", "Ada", dice=[1])
    assert mode(table, "Ada", "blade", "Bo") == "normal"


def test_exhaustion_adds_up_and_comes_off_by_levels(table):
    for _ in range(3):
        table.effect("Ada", "Exhaustion")
    table.effect("Ada", "Exhaustion", remove=True, level=1)
    assert (table.speed("Ada"), table.roll("Ada", "wis save", [10]).roll.total) == (20, 6)


def test_an_incapacitated_creatures_turn_is_skipped(table):
    table.fight("Ada", "Bo")
    table.effect("Bo", "Incapacitated")
    table.next_turn()
    assert (table.last(TurnSkipped).creature.name, table.current) == ("Bo", "Ada")


def test_immunity_turns_a_condition_away(table):
    table.effect("Ada", "Petrified")
    for immune in ("Ada", table.monster("zombie")):
        table.effect(immune, "Poisoned")
        assert table.last(EffectResisted).name == "Poisoned"


def test_a_curse_outlasts_a_fight_and_a_rest(table):
    table.fight("Ada")
    table.effect("Ada", "Leaden", kind="curse", modifiers="speed x0.5, ac -1")
    table.play(GM, EndFight())
    table.rest("Ada", "long")
    assert (table.speed("Ada"), table.ac("Ada")) == (15, 9)
