import pytest

from innkeep_rules.systems import atlas, fights, zones
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import TestRolled
from innkeep_rules.systems.tactics import thinking
from tests.table import GM


def play_for(table, kind, at, *more):
    ada, foe = table.character("Ada", hp=200), table.monster(kind)
    others = {square: table.monster("bandit") for square in more}
    table.fight(ada)
    table.lay(30, A5=ada, **{at: foe}, **others)
    return ada, foe


def auto(table):
    table.next_turn()
    table.play(GM, fights.LetBotPlay(), lambda _: 2)


def test_a_monster_walks_round_a_wall_and_strikes(table):
    _, wolf = play_for(table, "wolf", "E5")
    table.paint("C3:C6", "solid")
    auto(table)
    assert table.last(AttackRolled).attacker.name == wolf


def test_one_that_is_far_off_dashes(table):
    _, wolf = play_for(table, "wolf", "Z5")
    auto(table)
    assert table.square(wolf) == "J5"


def test_one_that_is_walled_in_comes_as_near_as_it_can(table):
    _, wolf = play_for(table, "wolf", "Z5")
    table.paint("W1:W12", "solid")
    auto(table)
    assert (table.square(wolf), table.current) == ("X5", "Ada")


def test_a_breath_is_aimed_at_an_enemy(table):
    ada, _ = play_for(table, "red dragon wyrmling", "D5")
    auto(table)
    assert table.last(TestRolled).creature.name == ada


def test_an_ally_in_the_way_is_spared(table):
    play_for(table, "red dragon wyrmling", "D5", "C5")
    auto(table)
    assert (table.all(TestRolled), len(table.all(AttackRolled))) == ([], 2)


@pytest.mark.parametrize(
    ("kind", "door", "fog", "comes"),
    [
        ("bandit", {}, False, True),
        ("ogre", {}, False, True),
        ("bandit", {"locked": True}, False, False),
        ("bandit", {"secret": True}, False, False),
        ("bandit", {}, True, False),
        ("wolf", {}, False, False),
    ],
)
def test_one_that_has_met_the_party_opens_a_door_if_it_can(table, kind, door, fog, comes):
    play_for(table, kind, "F5")
    table.build_wall("C1:C12", "east")
    table.play(GM, atlas.EditWalls(part="door", change="add", squares="C5", side="east", **door))
    if fog:
        table.play(GM, atlas.ChangeFog(change="on"))
    auto(table)
    assert bool(table.all(atlas.DoorSwung)) == bool(table.all(AttackRolled)) == comes


def test_an_archer_shoots_and_then_steps_out_of_an_aura(table):
    ada, scout = play_for(table, "scout", "D5")
    table.play(GM, zones.MakeAura(targets=[ada], name="Heat", feet=15, damage="1"))
    auto(table)
    assert table.all(AttackRolled)
    assert table.square(scout)[0] == "E"


def test_an_archer_comes_into_sight_before_it_shoots(table):
    _, scout = play_for(table, "scout", "AB5")
    table.play(GM, atlas.ChangeFog(change="on"))
    auto(table)
    assert (table.square(scout), table.last(AttackRolled).unseen) == ("Y5", ())


def test_a_monster_leaves_the_fallen_for_those_who_still_stand(table):
    bo = table.character("Bo")
    table.roll(bo, "stealth", [1])
    _, wolf = play_for(table, "wolf", "Z5")
    table.place(bo, "Z6")
    table.damage(bo, 20)
    auto(table)
    assert table.square(wolf) == "J5"


def test_a_character_goes_for_the_wounded(table):
    ada = table.character("Ada", "Wizard 1", spells="Fire Bolt")
    ogres = [table.monster("ogre") for _ in range(4)]
    table.fight(ada)
    table.lay(A1=ada, E1=ogres[0], G1=ogres[1], I1=ogres[2], K1=ogres[3])
    table.damage(ogres[3], 40)
    table.play(GM, fights.LetBotPlay(), lambda _: 2)
    assert table.last(AttackRolled).target.name == ogres[3]


def test_a_character_burns_a_fallen_troll(table):
    ada, troll = (
        table.character("Ada", "Wizard 1", spells="Ray of Frost, Fire Bolt"),
        table.monster("troll"),
    )
    table.fight(ada)
    table.damage(troll, 200)
    table.play(GM, fights.LetBotPlay(), lambda sides: sides - 1)
    assert table[troll].health.word == "dead"


def test_the_last_enemy_in_play_is_not_banished(table, monkeypatch):
    spend = thinking.play
    monkeypatch.setattr(thinking, "play", lambda *given, spending: spend(*given, spending=True))
    ada = table.character("Ada", "Wizard 11", spells="Banishment, Fire Bolt")
    rocs = [table.monster("roc") for _ in range(2)]
    bo = table.character("Bo", "Wizard 11", spells="Banishment")
    table.fight(bo, ada)
    table.use(bo, "banishment", rocs[0], dice=lambda _: 1)
    table.next_turn()
    table.play(GM, fights.LetBotPlay(), lambda _: 1)
    assert table.last(AttackRolled).target.name == rocs[1]


def test_a_door_is_opened_on_one_who_stands_right_behind_it(table):
    ada, _ = play_for(table, "bandit", "F5")
    table.place(ada, "C5")
    table.build_wall("C1:C12", "east")
    table.play(GM, atlas.EditWalls(part="door", change="add", squares="C5", side="east"))
    auto(table)
    assert table.last(AttackRolled).target.name == ada


def test_a_monster_goes_for_one_in_sight_before_a_nearer_one_behind_a_wall(table):
    bo = table.character("Bo")
    table.roll(bo, "stealth", [1])
    ada, wolf = play_for(table, "wolf", "Z5")
    table.play(bo, fights.JoinFight(), [1])
    table.place(bo, "AB5")
    table.build_wall("Z1:Z12", "east")
    while table.current != wolf:
        table.next_turn()
    table.play(GM, fights.LetBotPlay())
    assert (table.square(wolf), table.square(ada)) == ("J5", "A5")


@pytest.mark.parametrize(("wall", "ends"), [("W1:W12", True), ("W1:W11", False)])
def test_a_bots_fight_is_called_off_once_the_sides_have_long_been_sealed_apart(table, wall, ends):
    play_for(table, "shrieker fungus", "Z1")
    table.paint(wall, "solid")
    table.play(GM, fights.SetAuto())

    for _ in range(9):
        table.next_turn(lambda _: 2)

    assert [each.result for each in table.all(fights.FightEnded)] == ["called off"] * ends
