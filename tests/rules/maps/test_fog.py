import pytest

from innkeep_rules.kernel import EVERYONE, Refused, Suggest, Viewer, screen
from innkeep_rules.systems import atlas, fights, powers, zones
from innkeep_rules.systems.positions.state import Memory
from tests.table import GM

THE_GM = Viewer(user=1, gm=True)


@pytest.fixture
def dungeon(table):
    """Ada on B2, and a bandit round a corner on H2. The wall between them ends at row 6."""
    ada, bandit = (
        table.character("Ada", "Wizard 5", spells="Fireball, Fire Bolt"),
        table.monster("bandit"),
    )
    table.fight(ada)
    table.lay(12, 10, B2=ada, H2=bandit)
    table.paint("E1:E6", "solid")
    table.play(GM, atlas.ChangeFog(change="on"))
    return ada, bandit


def names(view):
    return [token.name for token in view.tokens]


def test_players_see_only_what_is_in_sight_and_remember_the_rest(table, dungeon):
    ada, bandit = dungeon
    assert (names(table.view(EVERYONE)), sorted(names(table.view(THE_GM)))) == (
        [ada],
        [ada, bandit],
    )
    assert table.view(EVERYONE).fog[1] == ".....#######"
    table.move(ada, "D8")
    table.place(ada, "H8")
    assert bandit in names(table.view(EVERYONE))
    assert table.view(EVERYONE).fog[1][3] == "-"


def test_an_unseen_monster_is_in_no_list(table, dungeon):
    ada, bandit = dungeon
    for topic in ("targets", "place", "creature"):
        assert bandit not in table.play(ada, Suggest(topic=topic, typed="ban"))[0].names
    with pytest.raises(Refused) as refusal:
        table.use(ada, "unarmed-strike", "bandi")
    assert bandit not in str(refusal.value)
    table.move(ada, "south 5")
    assert table.last(fights.TurnOffered).targets == ()
    assert bandit not in repr(screen(table.events, EVERYONE))


def test_no_path_leads_under_the_fog(table, dungeon):
    ada, _ = dungeon
    refusals = set()
    for square in ("H2", "I2"):
        with pytest.raises(Refused) as refusal:
            table.move(ada, square)
        refusals.add(str(refusal.value).replace(square, ""))
    assert len(refusals) == 1


def test_a_hidden_creature_bends_no_preview_and_stops_the_move(table, dungeon):
    ada, bandit = dungeon
    plain = table.move(ada, "B7", preview=True)[0].route
    table.effect(bandit, "hidden")
    table.place(bandit, "B5")
    assert table.move(ada, "B7", preview=True)[0].route == plain
    table.use(ada, "fireball", "B8", preview=True)
    assert table.last(powers.AimPreviewed).caught == ()
    table.move(ada, "B7")
    assert table.square(ada) == "B4"


def test_a_monsters_move_under_the_fog_is_not_told(table, dungeon):
    _, bandit = dungeon
    table.next_turn()
    table.move(bandit, "J2")
    assert "J2" not in repr(screen(table.events, EVERYONE))


@pytest.mark.parametrize("side", ["east", "west"])
def test_a_secret_door_in_rock_looks_like_rock(table, dungeon, side):
    plain = table.view(EVERYONE)
    table.play(GM, atlas.EditWalls(part="door", change="add", squares="E3", side=side, secret=True))
    table.paint("E3", "open")
    assert table.view(EVERYONE) == plain


def test_revealed_squares_show_who_is_on_them(table, dungeon):
    table.play(GM, atlas.ChangeFog(change="reveal", squares="G1:I3"))
    assert dungeon[1] in names(table.view(EVERYONE))


@pytest.mark.parametrize("side", ["east", "west"])
def test_a_secret_door_in_rock_is_rock_to_a_path_and_an_aim(table, dungeon, side):
    def tried():
        move = table.move(dungeon[0], "E3", preview=True)[0]
        aims = [table.use(dungeon[0], "fireball", at, preview=True) for at in ("E3", "C3")]
        pictures = [screen(events, EVERYONE)[-1].view for events in aims[1:]]
        return move.objection, [events[0].objection for events in aims], pictures

    plain = tried()
    table.play(GM, atlas.EditWalls(part="door", change="add", squares="E3", side=side, secret=True))
    table.paint("E3", "open")
    assert tried() == plain


def test_a_move_stops_at_the_sight_of_an_enemy(table, dungeon):
    ada, bandit = dungeon
    table.place(ada, "B8")
    table.move(ada, "H8")
    assert table.last(powers.EnemySighted).creature.name == ada
    assert table.square(ada) in ("D8", "E8")
    assert bandit in names(table.view(EVERYONE))
    table.move(ada, "H8")
    assert table.square(ada) == "H8"


def test_a_hidden_creature_gives_no_cover_and_its_aura_bends_no_path(table, dungeon):
    ada, bandit = dungeon
    other = table.monster("bandit")
    table.place(other, "B8")
    plain = table.move(ada, "C7", preview=True)[0].route
    table.effect(bandit, "hidden")
    table.place(bandit, "B5")
    table.play(GM, zones.MakeAura(targets=[bandit], name="Mire", feet=10, difficult=True))
    assert table.move(ada, "C7", preview=True)[0].route == plain
    assert table.attack(ada, "fire-bolt", other, dice=[2]).armor_class.value == table.ac(other)


def test_a_gm_is_warned_of_allies_that_the_party_cannot_see(table, dungeon):
    dragon = table.monster("red dragon wyrmling")
    table.place(dragon, "J2")
    table.use(dragon, "fire-breath", "H2", preview=True)
    assert [each.name for each in table.last(powers.AimPreviewed).allies] == [dungeon[1]]


def test_the_bot_leads_no_character_to_what_it_has_not_seen(table, dungeon):
    table.play(GM, fights.LetBotPlay())
    assert table.square(dungeon[0]) == "B2"


def test_one_who_can_strike_round_a_corner_is_seen(table, dungeon):
    ada, bandit = dungeon
    table.place(ada, "D6")
    table.place(bandit, "E7")
    assert bandit in names(table.view(EVERYONE))


def test_an_area_is_aimed_at_the_part_of_a_large_creature_that_shows(table, dungeon):
    ogre = table.monster("ogre")
    table.place(ogre, "E7")
    shown = table.use(dungeon[0], "fireball", ogre, preview=True)[0]
    assert (shown.objection, [each.name for each in shown.caught]) == (None, [ogre])


@pytest.fixture
def left_behind(table, dungeon):
    """Ada has seen the east room, with a door on J4, and is back on B2."""
    ada, _ = dungeon
    table.play(GM, atlas.EditWalls(part="door", change="add", squares="J4", side="east"))
    table.place(ada, "H8")
    table.place(ada, "B2")
    return ada


@pytest.mark.parametrize(
    "change",
    [
        atlas.EditWalls(part="door", change="open", squares="J4"),
        atlas.EditWalls(part="door", change="remove", squares="J4"),
        atlas.EditWalls(part="wall", change="add", squares="G2:G4", side="east"),
        atlas.Paint(squares="G3:H4", terrain="~"),
    ],
)
def test_a_change_out_of_sight_is_learned_only_by_seeing_it(table, left_behind, change):
    before = table.view(EVERYONE).board

    table.play(GM, change)
    assert table.view(EVERYONE).board == before != table.view(THE_GM).board
    table.move(left_behind, "B3")
    assert table.view(EVERYONE).board == before

    table.place(left_behind, "I5")
    assert table.view(EVERYONE).board == table.view(THE_GM).board
    assert table.record(Memory, table.scene) == Memory.blank


def test_of_a_long_new_wall_only_the_part_in_sight_is_learned(table, left_behind):
    table.build_wall("A1:L1", "south")

    assert table.view(EVERYONE).board.walls == tuple((x, 1, x + 1, 1) for x in range(5))


def test_an_enemys_area_out_of_sight_is_in_no_picture_or_preview(table, left_behind, dungeon):
    def preview():
        table.move(left_behind, "H7", preview=True)
        return table.last(powers.RoutePreviewed).route

    clear = preview()
    table.place(dungeon[1], "D8")
    table.play(GM, zones.MakeAura(targets=[dungeon[1]], name="Mire", feet=20, difficult=True))
    (whole,), (seen,) = (table.view(viewer).markings for viewer in (THE_GM, EVERYONE))

    assert (7, 6) in set(whole.squares) - set(seen.squares)
    assert (3, 6) in seen.squares
    assert clear.feet < preview().feet < 2 * clear.feet - 10


def test_an_aura_reaches_through_a_door_as_soon_as_it_opens(table):
    ada, bo = table.character("Ada"), table.character("Bo")
    table.lay(6, 1, A1=ada, C1=bo)
    table.play(GM, atlas.EditWalls(part="door", change="add", squares="B1", side="east"))
    table.play(GM, zones.MakeAura(targets=[ada], name="Ward", feet=15, modifiers="ac +1"))
    assert table.ac(bo) == 10

    table.play(GM, atlas.EditWalls(part="door", change="open", squares="B1"))

    assert table.ac(bo) == 11


def test_a_move_through_a_door_that_shut_unseen_stops_at_it(table):
    ada = table.character("Ada")
    table.lay(40, 1, fog=True, AN1=ada)
    table.play(GM, atlas.EditWalls(part="door", change="add", squares="AK1", side="east"))
    table.play(GM, atlas.EditWalls(part="door", change="open", squares="AK1"))
    table.place(ada, "A1")
    table.play(GM, atlas.EditWalls(part="door", change="shut", squares="AK1"))

    table.move(ada, "AN1")

    assert table.square(ada) == "AK1"
    assert [door.open for door in table.view(EVERYONE).board.doors] == [False]
