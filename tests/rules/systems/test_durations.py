"""Each kind of duration, on its own clock."""

import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems.effects import EffectEnded
from innkeep_rules.systems.fights import (
    EndFight,
    JoinFight,
    StartFight,
)
from innkeep_rules.systems.settings import Pause
from tests.table import GM, Table


@pytest.fixture(autouse=True)
def _pair(table):
    table.character("Ada")
    table.character("Bo")


def turns_until_gone(table, bearer):
    for passed in range(1, 30):
        table.next_turn()
        if not table.effects(bearer):
            return passed
    return None


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ("until end of turn", 1),
        ("until start of Bo's turn", 1),
        ("until the end of Bo's turn", 2),
        ("until start of its next turn", 2),
        ("until end of its next turn", 3),
        ("2 rounds", 4),
        ("1 minute", 20),
        ("12s", 4),
    ],
)
def test_in_a_fight_turns_alone_end_an_effect(table, duration, turns):
    table.fight("Ada", "Bo")
    table.effect("Ada", "Blinded", duration=duration)
    table.wait(hours=72)
    assert turns_until_gone(table, "Ada") == turns


def test_rounds_are_counted_from_the_turn_on_which_they_began(table):
    table.fight("Ada", "Bo")
    table.next_turn()
    table.effect("Ada", "Blinded", duration="1 round")
    assert turns_until_gone(table, "Ada") == 2


def test_field_report_10_a_tie_on_initiative_does_not_confuse_whose_turn_it_is(table):
    table.play(GM, StartFight())
    for name in ("Ada", "Bo"):
        table.play(name, JoinFight(), [10])
    table.next_turn()
    table.effect("Ada", "Blinded", duration="until end of Bo's turn")
    assert turns_until_gone(table, "Ada") == 2


def test_an_effect_can_last_until_either_rest(table):
    table.effect("Ada", "Blinded", duration="until short rest")
    table.effect("Ada", "Deafened", duration="until long rest")
    table.rest("Ada", "short")
    assert table.effects("Ada") == ["Deafened"]
    table.rest("Ada", "long")
    assert table.effects("Ada") == []


def test_a_save_at_the_end_of_each_turn_ends_an_effect(table):
    table.fight("Ada", "Bo")
    table.effect("Ada", "Poisoned", save="wis 13")
    table.next_turn([12])
    table.next_turn()
    assert table.effects("Ada") == ["Poisoned"]
    table.next_turn([13])
    assert table.effects("Ada") == []


def test_story_time_ignores_the_real_clock(table):
    table.effect("Ada", "Blinded", duration="1 minute")
    table.wait(hours=24)
    assert table.effects("Ada") == ["Blinded"]
    table.pass_time("1 minute")
    assert table.effects("Ada") == []


def test_real_time_is_frozen_in_a_fight_and_keeps_what_is_left(table):
    table.effect("Ada", "Blinded", duration="60s")
    table.wait(20)
    table.fight("Ada")
    table.wait(hours=5)
    table.play(GM, EndFight())
    table.wait(39)
    assert table.effects("Ada") == ["Blinded"]
    table.wait(1)
    assert table.effects("Ada") == []


@pytest.mark.parametrize(
    "passing", [lambda table: table.wait(60), lambda table: table.pass_time("1 round")]
)
def test_outside_a_fight_a_turn_is_a_real_minute_or_any_story_time(table, passing):
    table.use("Ada", "dodge")
    passing(table)
    assert table.effects("Ada") == []


def test_field_report_17_a_timer_fires_once_across_a_restart(table):
    table.effect("Ada", "Blinded", duration="60s")
    fired = []
    for _ in range(4):
        table.wait(30)
        fired.append(len(table.all(EffectEnded)))
        table.roll("Ada", "str", [1])  # Every intent reloads the table.
    assert fired == [0, 1, 0, 0]


def test_a_pause_stops_real_time(table):
    table.effect("Ada", "Poison")
    table.play(GM, Pause())
    table.wait(hours=1)
    table.play(GM, Pause())
    table.wait(3)
    assert table.hp("Ada") == 19


def test_poison_hurts_and_expires_while_the_player_is_away(table):
    table.effect("Ada", "Poison")
    table.wait(hours=24 * 7)
    assert (table.hp("Ada"), table.effects("Ada")) == (10, [])


def test_poison_stops_at_1_hp_while_the_player_is_away(table):
    table.effect("Ada", "Poison", duration="3d")
    table.wait(hours=24 * 7)
    assert (table.hp("Ada"), table.effects("Ada")) == (1, [])


@pytest.mark.parametrize("concentrating", [False, True])
def test_one_long_wait_equals_many_short_ones(concentrating):
    ends = []
    for steps in ([90], [1] * 90):
        table = Table(reloading=False)
        ada = table.character("Ada", "Cleric 1", hp=40, spells="Shield of Faith")
        if concentrating:
            table.use(ada, "shield-of-faith")
        table.heal(ada, 2, temporary=True)
        table.effect(ada, "Poison", duration="2m")
        table.effect(ada, "Antidote", modifiers="resist poison", duration="20s")
        for seconds in steps:
            table.wait(seconds)
        ends.append(table.saved())
        assert table.hp(ada) == 40 + 2 - (30 - 6)
    assert ends[0] == ends[1]


def test_the_hearth_charms_cooldown_runs_out_while_the_player_is_away(table):
    table.effect("Ada", "Hearth Charm")
    table.use("Ada", "warm-hands", dice=[1])
    table.wait(45)
    with pytest.raises(Refused, match="ready again in 15 s"):
        table.use("Ada", "warm-hands")
    table.wait(15)
    assert table.left("Ada", "warm-hands") == 1
