import pytest

from innkeep_rules.kernel import Refused
from innkeep_rules.systems import fights, pace, powers
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.settings import Configure, Pause, Stretch
from innkeep_rules.systems.undo import Undo
from tests.table import ELSEWHERE, GM, HERE

DAY = 86_400


def low(_sides):
    return 1


def run_out(table, seconds=DAY):
    """Time passes, and timers roll their own dice."""
    table.wait(seconds)
    return [(each.creature.name, each.order) for each in table.all(pace.StoodIn)]


def deadline(table):
    return table.record(pace.Wait, table.scene).deadline


@pytest.fixture
def by_post(table):
    """Ada, Bo and then a shrub that the bot plays and that cannot hurt them much."""
    table.play(GM, Configure(pace="post"))
    table.character("Ada", hp=200), table.character("Bo", hp=200)
    table.play(GM, fights.StartFight(auto=True))
    table.monster("Awakened Shrub")
    table.fight("Ada", "Bo")
    return table


def test_a_live_table_waits_for_ever(table):
    table.character("Ada"), table.monster("Ogre"), table.fight("Ada")

    assert run_out(table, 300 * DAY) == []
    assert table.current == "Ada"


def test_a_live_table_can_ask_for_a_deadline_and_sees_it(table):
    table.character("Ada"), table.monster("Ogre"), table.fight("Ada")

    table.play(GM, fights.SetPacing(pacing=fights.Pacing(deadline="2m")))

    assert table.last(pace.WaitShown).deadline == table.wall + 120
    assert run_out(table, 120) == [("Ada", "dodge")]


def test_a_player_cannot_spring_a_short_deadline_on_another(by_post):
    with pytest.raises(Refused, match="only a GM"):
        by_post.play("Bo", fights.SetPacing(pacing=fights.Pacing(deadline="30s")))


def test_one_reminder_comes_and_then_the_turn_is_dodged(by_post):
    by_post.wait(hours=18)
    assert by_post.last(pace.Reminded).members == (by_post.players["Ada"].user,)
    assert run_out(by_post, 6 * 3600 - 1) == by_post.events == []

    assert run_out(by_post, 1) == [("Ada", "dodge")]
    assert by_post.last(fights.TurnOffered).calling == (by_post.players["Bo"].user,)
    assert by_post.effects("Ada") == ["Dodging"]


def test_acting_within_a_turn_neither_pings_again_nor_moves_the_deadline(by_post):
    before = deadline(by_post)
    by_post.wait(hours=2)

    by_post.use("Ada", "Dash")

    assert by_post.last(fights.TurnOffered).calling == ()
    assert deadline(by_post) == before


def test_an_order_to_attack_spends_nothing_and_asks_nothing(table):
    table.play(GM, Configure(pace="post"))
    table.pregen("Ada", "wizard"), table.monster("Ogre"), table.fight("Ada")
    table.play("Ada", powers.SetOrder(when_absent="attack"))
    pools = table["Ada"].pools

    assert run_out(table) == [("Ada", "attack")]

    assert table.last(AttackRolled).attacker.name == "Ada"
    assert (table["Ada"].pools, table.current) == (pools, "Ogre 1")


def test_an_order_to_pass_does_nothing(by_post):
    by_post.play("Ada", powers.SetOrder(when_absent="pass"))

    assert run_out(by_post) == [("Ada", "pass")]
    assert by_post.effects("Ada") == []


def test_a_gms_turn_has_a_reminder_and_is_never_taken(table):
    table.play(GM, Configure(pace="post"))
    table.character("Ada"), table.monster("Ogre"), table.fight("Ada"), table.next_turn()
    assert table.last(fights.TurnOffered).calling == (GM.user,)

    table.wait(30 * DAY)

    assert [each.members for each in table.events] == [(GM.user,)]


def test_a_table_where_nobody_answers_rests_after_a_round_and_wakes_when_someone_acts(by_post):
    assert [run_out(by_post), run_out(by_post)] == [[("Ada", "dodge")], [("Bo", "dodge")]]
    assert by_post.last(pace.WaitShown).resting
    assert run_out(by_post, 100 * DAY) == by_post.events == []

    by_post.play("Ada", fights.NextTurn())

    assert deadline(by_post) == by_post.wall + DAY


def test_a_player_who_misses_two_turns_in_a_row_is_no_longer_waited_for(by_post):
    for _ in range(2):
        run_out(by_post)
        missed = by_post.all(pace.PresumedAway)
        by_post.play("Bo", fights.NextTurn(), low)

    assert [each.user for each in missed] == [by_post.players["Ada"].user]
    assert (by_post.last(pace.StoodIn).away, by_post.current) == (True, "Bo")


def test_going_away_on_ones_turn_ends_the_wait_at_once(by_post):
    by_post.play("Ada", pace.SetAway(), scene=ELSEWHERE)

    assert run_out(by_post, 0) == [("Ada", "dodge")]


def test_with_everyone_away_nothing_is_played_until_one_is_back(by_post):
    by_post.play("Bo", pace.SetAway()), by_post.play("Ada", pace.SetAway())
    assert run_out(by_post, 100 * DAY) == by_post.events == []

    by_post.play("Bo", pace.SetAway())

    assert (run_out(by_post, 0), by_post.current) == ([("Ada", "dodge")], "Bo")


@pytest.mark.parametrize("leaves_first", [True, False])
def test_a_reaction_does_not_wait_for_the_away_and_spends_no_slot(table, leaves_first):
    table.pregen("Ada", "wizard"), table.monster("Goblin Warrior"), table.fight("Ada")
    table.next_turn()
    pools = table["Ada"].pools
    if leaves_first:
        table.play("Ada", pace.SetAway())
    table.use("Goblin Warrior 1", "Scimitar", "Ada", dice=lambda sides: 10 if sides == 20 else 1)
    if not leaves_first:
        table.play("Ada", pace.SetAway()), table.wait(0)

    assert table.last(AttackRolled).outcome == "hit"
    assert (table.waiting, table["Ada"].pools) == (False, pools)


def test_a_borrower_is_pinged_and_plays_until_the_owner_is_back(by_post):
    ada, bo = by_post.players["Ada"], by_post.players["Bo"]
    by_post.play("Bo", pace.SetAway(lend_to=ada.user))
    by_post.play(ada, fights.NextTurn())
    assert by_post.last(fights.TurnOffered).calling == (ada.user,)

    by_post.play(ada, powers.Act(power="Dodge", kind="power"))
    assert by_post.effects("Bo") == ["Dodging"]
    with pytest.raises(Refused, match="not yours"):
        by_post.play(ada, pace.SetAway(character="Bo"))

    by_post.play(bo, pace.SetAway())
    with pytest.raises(Refused, match="Only their player"):
        by_post.play(ada, fights.NextTurn())


def test_a_reminder_or_downtime_is_no_bar_to_undo_and_an_undone_timeout_starts_afresh(by_post):
    by_post.use("Ada", "Dodge")
    by_post.wait(hours=20)
    by_post.play(GM, Stretch(seconds=60, deadlines=[(HERE, "Wait")]))
    by_post.play(GM, Undo())
    assert by_post.effects("Ada") == []

    run_out(by_post)
    by_post.play(GM, Undo())

    assert (by_post.current, deadline(by_post)) == ("Ada", by_post.wall + DAY)


def test_a_pause_holds_the_deadline(by_post):
    by_post.play(GM, Pause()), by_post.wait(5 * DAY), by_post.play(GM, Pause())

    assert [run_out(by_post, DAY - 1), run_out(by_post, 1)] == [[], [("Ada", "dodge")]]


def test_a_character_can_leave_a_fight_from_another_channel(by_post):
    by_post.play("Ada", fights.RemoveFighter(), scene=ELSEWHERE)
    by_post.wait(0)

    assert by_post.last(fights.FighterLeft).creature.name == "Ada"
    assert by_post.current == "Bo"
    assert by_post.play("Ada", powers.Act(power="Dodge", kind="power"), scene=ELSEWHERE)
