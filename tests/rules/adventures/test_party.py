import pytest

from innkeep_rules.kernel import Caller, Refused
from innkeep_rules.systems import (
    advancement,
    adventures,
    atlas,
    fights,
    positions,
    rests,
    scenes,
    settings,
    undo,
)
from innkeep_rules.systems.adventures import AdventureEnded, Attempt, HandOver, JoinParty
from innkeep_rules.systems.traps.state import Traps
from tests.table import ELSEWHERE, GM, HERE

START = adventures.StartAdventure(name="cellar")


def foes(table):
    joined = [event.creature for event in table.all(fights.FighterJoined)]
    return [each.name for each in joined if each.owner is None]


def test_a_seventh_player_and_a_character_past_its_levels_are_turned_away(table):
    table.play(table.character("Old", classes="Fighter 6"), START)
    with pytest.raises(Refused, match="level 6, and this is for levels 1 to 5"):
        table.tap("Old", JoinParty)

    for user in range(6):
        table.tap(Caller(user=500 + user), JoinParty, character_class="Rogue", name="Twin")

    with pytest.raises(Refused, match="full"):
        table.tap(Caller(user=600), JoinParty, character_class="Rogue", name="Late")
    with pytest.raises(Refused, match="already in the party"):
        table.tap(Caller(user=500), JoinParty, character_class="Rogue", name="Twin")


@pytest.mark.parametrize("prepared", [fights.StartFight(), atlas.LayBlankMap(columns=5, rows=5)])
def test_it_does_not_start_over_a_gms_game(table, prepared):
    table.play(GM, prepared)

    with pytest.raises(Refused, match="another channel"):
        table.play(table.character("Ada"), START)


@pytest.mark.parametrize(
    ("intent", "scene"),
    [
        (rests.Rest(kind="long"), HERE),
        (rests.Rest(kind="long"), ELSEWHERE),
        (fights.StartFight(against="Rat"), HERE),
    ],
)
def test_the_party_takes_no_rest_or_fight_of_its_own(table, intent, scene):
    table.set_out("Ada")

    with pytest.raises(Refused, match="adventure"):
        table.play("Ada", intent, scene=scene)


def test_switching_the_module_off_strands_nobody(table):
    table.set_out("Ada")

    table.play(GM, settings.Configure(modules=["Maps"]))

    assert table.play("Ada", rests.Rest(kind="long"), scene=ELSEWHERE)


def test_leaving_works_from_another_channel(table):
    table.set_out("Ada")

    table.play("Ada", adventures.LeaveAdventure(), scene=ELSEWHERE)

    assert table.last(AdventureEnded).outcome == "stopped"
    assert table.play("Ada", rests.Rest(kind="long"), scene=ELSEWHERE)


@pytest.mark.parametrize(
    ("size", "level", "xp", "count"),
    [(1, 1, 25, 1), (4, 1, 200, 4), (6, 2, 600, 7), (1, 5, 200, 1)],
)
def test_a_fight_is_bought_with_the_partys_budget(table, size, level, xp, count):
    table.set_out(*"ABCDEF"[:size], classes=f"Fighter {level}")
    table.jump("rats")

    table.draw_weapons("A")

    assert len(foes(table)) == count
    assert xp * 0.8 <= table.play(GM, fights.RateFight())[0].cost <= xp


def test_a_flag_keeps_foes_away_and_a_win_clears_the_table(table):
    table.character("Bystander")
    table.set_out("Ada", "Bo", "Cy")
    table.jump("lamp")
    table.jump("rats")

    table.draw_weapons("Ada")
    assert foes(table) == ["Rat King"]
    assert "Bystander" not in table.record(scenes.Scene, HERE).seated.values()
    table.damage("Rat King", 99)

    assert table.last(AdventureEnded).outcome == "victory"
    assert table.record(positions.Battlefield, HERE).board is None
    assert table.record(Traps, HERE).laid == ()


def test_undo_puts_the_last_fight_back_with_its_map_and_trap(table):
    table.set_out("Ada")
    table.jump("rats")
    table.draw_weapons("Ada")
    table.damage("Rat King", 99)

    table.play(GM, undo.Undo())

    assert (table.current, table.quest.fighting) == ("Ada", True)
    assert len(table.record(Traps, HERE).laid) == 1


def test_to_end_a_fight_is_to_lose_it(table):
    table.set_out("Ada")
    table.jump("rats")
    table.draw_weapons("Ada")

    table.play("Ada", fights.EndFight())

    assert table.last(AdventureEnded).outcome == "defeat"


def test_one_who_leaves_on_their_turn_hands_it_on(table):
    table.set_out("Ada", "Bo")
    table.jump("rats")
    table.draw_weapons("Ada")

    table.play("Ada", adventures.LeaveAdventure())

    assert (table.current, len(table.quest.party)) == ("Bo", 1)


def test_one_who_leaves_a_fight_from_another_channel_hands_it_on_there(table):
    table.set_out("Ada", "Bo")
    table.jump("rats")
    table.draw_weapons("Ada")

    table.play("Ada", adventures.LeaveAdventure(), scene=ELSEWHERE)
    table.wait(1)

    assert (table.current, len(table.quest.party)) == ("Bo", 1)


def test_a_fight_does_not_hang_on_an_absent_player(table):
    table.set_out("Ada", "Bo")
    table.jump("rats")
    table.draw_weapons("Ada")

    table.wait(300)

    assert table.current == "Bo"


def test_only_the_host_or_a_gm_stops_it_until_it_is_abandoned(table):
    table.set_out("Ada", "Bo")
    table.jump("rats")
    table.draw_weapons("Ada")
    with pytest.raises(Refused, match="host or a GM"):
        table.play("Bo", adventures.StopAdventure())

    table.play("Ada", adventures.StopAdventure())
    assert table.record(fights.Fight, HERE) == fights.Fight.blank

    table.set_out("Ada", "Bo")
    table.wait(hours=8 * 24)
    table.play("Bo", adventures.StopAdventure())
    assert table.last(AdventureEnded).outcome == "stopped"


def test_a_slow_fight_is_not_an_abandoned_one(table):
    table.set_out("Ada")
    table.jump("rats")
    table.draw_weapons("Ada")
    table.wait(hours=8 * 24)

    table.play("Ada", fights.NextTurn(), lambda _sides: 1)

    with pytest.raises(Refused, match="host or a GM"):
        table.play(table.character("Stranger"), adventures.StopAdventure())


def test_a_player_is_paid_once_whichever_character_they_bring(table):
    table.set_out("Ada")
    table.jump("lamp")
    table.jump("lamp")
    assert table.bag("Ada") == {"Torch": 1, "cp": 200}
    table.jump("home")

    table.play("Ada", advancement.MakeReady(character_class="rogue", name="Alt"))
    table.set_out("Ada", "Bo")
    table.jump("door")
    table.tap("Bo", Attempt, dice=[20])

    assert [each.name for each in table.last(adventures.RewardWithheld).creatures] == ["Alt"]
    assert table.bag("Bo") == {"cp": 500}


def test_foes_that_the_whole_party_has_beaten_before_are_worth_no_xp(table):
    table.set_out("Ada")
    table.jump("home")
    table.set_out("Ada")
    table.jump("rats")

    table.draw_weapons("Ada")

    assert table.play(GM, fights.RateFight())[0].cost == 0


def test_a_gm_takes_over_in_a_fight_and_hands_back_after_it(table):
    table.set_out("Ada")
    table.jump("rats")
    table.draw_weapons("Ada")

    table.play(GM, HandOver(to_gm=True))
    assert table.record(fights.Fight, HERE).run_by == "gm"
    table.damage("Rat King", 99)
    table.play(GM, fights.EndFight())
    table.rest("Ada", "long")
    assert (table.quest.at, table.quest.onward) == ("rats", "home")

    table.play(GM, HandOver(to_gm=False))
    assert table.last(AdventureEnded).outcome == "victory"


def test_while_a_gm_has_it_no_vote_counts_or_times_out(table):
    table.set_out("Ada", "Bo")
    table.vote("Ada", "Go down")

    table.play(GM, HandOver(to_gm=True))
    table.wait(hours=1)

    assert table.quest.at == "stairs"
    with pytest.raises(Refused, match="taken over"):
        table.tap("Bo", adventures.Vote, choice=0)
    with pytest.raises(Refused, match="Only a GM"):
        table.play("Bo", adventures.Jump(scene="home"))
