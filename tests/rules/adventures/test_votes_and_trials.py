import pytest

from innkeep_content import built_in_rules
from innkeep_rules.kernel import EVERYONE, Refused, screen
from innkeep_rules.systems import adventures, checks, pace, powers, settings, undo
from innkeep_rules.systems.adventures import AdventureEnded, Attempt, Told, Vote, VoteClosed
from tests.table import GM


def test_a_majority_does_not_wait_for_the_rest(table):
    table.set_out("Ada", "Bo", "Cy")

    table.vote("Ada", "Force the door")
    assert table.quest.at == "stairs"
    table.vote("Bo", "Force the door")

    assert table.quest.at == "door"


def test_a_vote_closes_without_an_absent_player_but_not_without_anyone(table):
    table.set_out("Ada", "Bo")
    table.wait(hours=30)
    table.vote("Ada", "Force the door")

    table.wait(59)
    assert table.quest.at == "stairs"
    table.wait(1)

    assert (table.quest.at, table.last(VoteClosed).how) == ("door", "timed out")


@pytest.mark.parametrize(("face", "scene"), [(1, "door"), (2, "rats")])
def test_a_die_breaks_a_tie(table, face, scene):
    table.set_out("Ada", "Bo")

    table.vote("Ada", "Go down")
    table.vote("Bo", "Force the door", dice=[face])

    assert (table.quest.at, table.last(VoteClosed).how) == (scene, "tied")


def test_a_vote_that_waited_only_for_someone_who_left_closes(table):
    table.set_out("Ada", "Bo")
    table.vote("Bo", "Go down")

    table.play("Ada", adventures.LeaveAdventure())
    table.wait(1)

    assert (table.quest.at, table.quest.host) == ("rats", table.players["Bo"].user)


def test_nobody_waits_for_a_player_who_is_away(table):
    table.set_out("Ada", "Bo")
    table.play("Bo", pace.SetAway())

    table.vote("Ada", "Go down")

    assert table.quest.at == "rats"


def test_a_vote_waits_as_much_longer_as_the_bot_was_down(table):
    table.set_out("Ada", "Bo")
    table.vote("Ada", "Go down")

    table.play(GM, settings.Stretch(seconds=600, deadlines=[(table.scene, "Quest")]))
    table.wait(659)

    assert table.quest.at == "stairs"


def test_double_stale_and_strangers_taps_change_nothing(table):
    table.set_out("Ada", "Bo")
    table.character("Stranger")
    tap = Vote(cue=table.quest.cue, choice=0)
    table.play("Ada", tap)

    for who, intent, why in [
        ("Ada", tap, "already voted"),
        ("Stranger", tap, "members of the party"),
        ("Bo", tap.but(choice=-1), "not one of"),
        ("Bo", Attempt(cue=tap.cue), "nothing to roll"),
    ]:
        with pytest.raises(Refused, match=why):
            table.play(who, intent)
    table.play("Bo", tap)
    with pytest.raises(Refused, match="out of date"):
        table.play("Bo", tap)


def test_later_scenes_read_flags(table):
    table.set_out("Ada")

    table.vote("Ada", "Fetch a lamp")

    assert [told.text for told in table.all(Told)] == ["It is light."]
    assert "Fetch a lamp" not in table.last(adventures.VoteOffered).labels


@pytest.mark.parametrize(
    ("classes", "face", "passed"),
    [("Fighter 1", 17, True), ("Fighter 1", 16, False), ("Fighter 5", 17, False)],
)
def test_a_volunteer_rolls_against_a_dc_that_is_never_shown(table, classes, face, passed):
    table.set_out("Ada", "Bo", classes=classes)
    table.jump("door")

    table.tap("Bo", Attempt, dice=[face])

    (rolled,) = table.all(checks.TestRolled)
    assert (rolled.creature.name, rolled.dc) == ("Bo", None)
    assert table.last(adventures.TrialJudged).passed == passed


def test_half_the_party_passes_for_all_and_each_who_fails_pays(table):
    table.set_out("Ada", "Bo")
    table.jump("ledge")

    table.tap("Bo", Attempt, dice=[12, 11])

    assert table.last(AdventureEnded).outcome == "victory"
    assert (table.hp("Ada"), table.hp("Bo")) == (20, 15)


def test_a_party_that_a_trial_fells_is_defeated_and_gets_up_afterwards(table):
    table.set_out("Ada", hp=2)
    table.jump("ledge")

    table.tap("Ada", Attempt, dice=[1])

    assert (table.last(AdventureEnded).outcome, table.hp("Ada")) == ("defeat", 1)


def test_undoing_a_choice_needs_a_gm_and_takes_back_its_reward(table):
    table.set_out("Ada")
    old = Vote(cue=table.quest.cue, choice=0)
    table.play("Ada", old)

    assert isinstance(table.play("Ada", undo.Undo())[0], undo.UndoRequested)
    table.play(GM, undo.Undo())

    assert table.last(adventures.VoteOffered).labels[0] == "Fetch a lamp"
    assert table.bag("Ada") == {"cp": 0}
    with pytest.raises(Refused, match="out of date"):
        table.play("Ada", old)
    table.vote("Ada", "Fetch a lamp")
    assert table.bag("Ada") == {"Torch": 1, "cp": 200}


def test_undoing_a_vote_that_timed_out_gives_it_its_time_again(table):
    table.set_out("Ada", "Bo")
    table.vote("Ada", "Go down")
    table.wait(600)

    table.play(GM, undo.Undo())
    table.wait(59)

    assert (table.quest.at, len(table.quest.votes)) == ("stairs", 1)


def test_one_that_has_started_outlives_its_pack(table):
    table.set_out("Ada")
    table.rules = built_in_rules()

    table.vote("Ada", "Force the door")
    table.tap("Ada", Attempt, dice=[20])

    assert table.last(AdventureEnded).outcome == "victory"


def test_a_gm_who_is_playing_sees_the_notes_only_after_taking_over(table):
    table.set_out("Ada")
    ada = table.players["Ada"].but(manages_server=True)
    assert "tame" not in repr(table.play(ada, adventures.ShowAdventure()))

    table.play(ada, adventures.HandOver(to_gm=True))

    assert "tame" in repr(table.play(ada, adventures.ShowAdventure()))


def test_a_minute_passes_between_scenes(table):
    table.set_out("Ada")
    table.effect("Ada", "Poisoned", duration="1 minute")
    table.effect("Ada", "Prone")

    table.vote("Ada", "Go down")

    assert table.effects("Ada") == []


def test_a_trial_waits_for_a_reaction_that_could_save_it(table):
    table.set_out("Ada")
    table.effect("Ada", "Heroic Inspiration")
    table.jump("door")

    table.tap("Ada", Attempt, dice=[1])
    (offered,) = table.play("Ada", powers.ShowOffers(cue=table.last(powers.PromptOpened).cue))
    table.answer("Ada", offered.choices[0].power, dice=[20])

    assert table.last(AdventureEnded).outcome == "victory"


def test_status_keeps_the_notes_from_players(table):
    table.set_out("Ada")

    shown = table.play(GM, adventures.ShowAdventure())

    assert "tame" in repr(shown)
    assert not any(word in repr(screen(shown, EVERYONE)) for word in ("tame", "rats", "light"))
