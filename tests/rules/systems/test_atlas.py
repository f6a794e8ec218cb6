import pytest

from innkeep_rules.grid import MOST_DOORS, Board, Door, Terrain
from innkeep_rules.kernel import EVERYONE, Entry, Refused, entry_key, screen
from innkeep_rules.systems import atlas, maps, positions, undo
from tests.table import ELSEWHERE, GM, HERE

CRYPT = Board(name="Crypt", rows=["." * 8] * 4, walls=[(4, 0, 4, 4)], start=(0, 0))


def board(table):
    return table.record(positions.Battlefield, HERE).board


def lay(table, laid=CRYPT, *, fog=False):
    table.play(GM, atlas.KeepMap(board=laid))
    table.play(GM, atlas.UseMap(name=laid.name, fog=fog))


def edit(table, part, change, squares, side=None, **more):
    table.play(GM, atlas.EditWalls(part=part, change=change, squares=squares, side=side, **more))


def names(table):
    return [each.name for each in table.play(GM, atlas.ListMaps())[0].maps]


def told(table):
    """What the channel may hear of the last action, beside its picture."""
    return [e for e in screen(table.events, EVERYONE) if not isinstance(e, maps.MapShown)]


def test_a_kept_board_is_in_neither_the_journal_nor_a_listing(table):
    table.play(GM, atlas.KeepMap(board=CRYPT))
    key, entry = table.last(atlas.MapPreviewed).key, entry_key(table.state.sequence)

    assert "........" not in table.record(Entry, entry).as_stored()
    assert names(table) == ["Crypt"]
    assert key not in table.state.records


def test_an_upload_never_replaces_a_map_and_a_save_only_when_told_to(table):
    lay(table)
    table.play(GM, atlas.KeepMap(board=CRYPT.but(name="crypt")))
    table.play(GM, atlas.Paint(squares="B1:C1", terrain=Terrain.WATER))

    with pytest.raises(Refused, match="already saved"):
        table.play(GM, atlas.SaveMap())
    assert table.play(GM, atlas.PreviewMap(name="Crypt"))[0].board == CRYPT
    table.play(GM, atlas.SaveMap(replace=True))

    assert table.play(GM, atlas.PreviewMap(name="Crypt"))[0].board.rows[0] == ".~~....."
    assert names(table) == ["Crypt", "crypt 2"]


def test_a_full_atlas_takes_no_more_until_one_is_removed(table):
    for _ in range(atlas.MOST_MAPS):
        table.play(GM, atlas.KeepMap(board=CRYPT))
    key = table.last(atlas.MapPreviewed).key

    with pytest.raises(Refused, match="can keep 100 maps"):
        table.play(GM, atlas.KeepMap(board=CRYPT))
    table.play(GM, atlas.RemoveMap(key=key))

    assert not table.disk[key]
    assert table.play(GM, atlas.KeepMap(board=CRYPT))[0].name == "Crypt 100"


def test_a_rooms_walls_go_around_it_and_a_door_is_cut_into_them(table):
    table.play(GM, atlas.LayBlankMap(columns=6, rows=6))

    edit(table, "wall", "add", "B2:D3", "all")
    edit(table, "door", "add", "C2", "north", locked=True)
    edit(table, "wall", "remove", "E3", "west")

    assert set(board(table).walls) == {
        (1, 1, 2, 1), (3, 1, 4, 1), (4, 1, 4, 2), (1, 3, 4, 3), (1, 1, 1, 3)
    }  # fmt: skip
    assert board(table).doors == (Door((2, 1, 3, 1), locked=True),)


def test_an_imported_wall_that_is_off_the_grid_can_be_breached(table):
    lay(table, CRYPT.but(walls=((4.2, 0, 4.2, 4), (3, 1.5, 4.2, 1.5))))

    edit(table, "wall", "remove", "D2", "east")

    assert board(table).walls == ((4.2, 0, 4.2, 1), (4.2, 2, 4.2, 4), (3, 1.5, 4.2, 1.5))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (["open"], {"open": True}),
        (["open", "lock"], {"locked": True}),
        (["lock", "secret", "unlock"], {"secret": True}),
        (["secret", "open", "shut"], {}),
        (["secret", "reveal"], {}),
    ],
)
def test_a_door_is_changed_from_either_square_beside_it(table, changes, expected):
    lay(table)
    edit(table, "door", "add", "D2", "east")

    for change in changes:
        edit(table, "door", change, "E2")

    assert board(table).doors == (Door((4, 1, 4, 2), **expected),)


def test_the_table_hears_only_of_what_it_can_see(table):
    table.character("Ada")
    lay(table, fog=True)
    table.monster("ogre")

    for squares in ("D1", "G4"):
        edit(table, "door", "add", squares, "east", secret=True)
        assert told(table) == []
    table.play(GM, atlas.Place(targets=["Ogre"], square="F2"))
    assert (told(table), table.last(atlas.Placed).square) == ([], "F2")
    edit(table, "door", "open", "G4")
    assert told(table) == []
    edit(table, "door", "open", "D1")
    assert told(table) == [atlas.DoorSwung(open=True)]


def test_revealed_squares_can_be_hidden_again(table):
    table.character("Ada")
    lay(table, fog=True)

    def last_row(change, squares=""):
        table.play(GM, atlas.ChangeFog(change=change, squares=squares))
        return table.last(maps.MapShown).shown_to(EVERYONE).view.fog[-1:]

    assert last_row("reveal", "G3:H4") == ("....##..",)
    assert last_row("hide", "H4") == ("....##.#",)
    assert last_row("off") == ()


def test_a_group_is_placed_on_and_around_a_square(table):
    table.character("Ada")
    table.character("Bo")
    lay(table)

    table.play(GM, atlas.Place(targets=["party"], square="H4"))

    ada, bo = (event.square for event in table.all(atlas.Placed))
    assert (ada, bo in ("G3", "G4", "H3")) == ("H4", True)
    table.play(GM, atlas.LayBlankMap(columns=3, rows=3), scene=ELSEWHERE)
    with pytest.raises(Refused, match="another channel"):
        table.play(GM, atlas.Place(targets=["Ada"], square="A1"), scene=ELSEWHERE)


@pytest.mark.parametrize(
    "change",
    [
        atlas.LayBlankMap(columns=2, rows=2),
        atlas.ClearMap(),
        atlas.Paint(squares="A1", terrain=Terrain.SOLID),
        atlas.SetStart(square="C3"),
        atlas.EditWalls(part="door", change="add", squares="D1", side="east"),
        atlas.Place(targets=["Ada"], square="H1"),
        atlas.ChangeFog(change="off"),
    ],
    ids=lambda change: type(change).__name__,
)
def test_a_change_to_the_scene_is_a_gms_and_one_undo_takes_it_back(table, change):
    table.character("Ada")
    lay(table, fog=True)
    before = table.saved()

    with pytest.raises(Refused, match="Only a GM"):
        table.play("Ada", change)
    table.play(GM, change)
    assert table.saved() != before
    table.play(GM, undo.Undo())

    assert table.saved() == before


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        (atlas.Paint(squares="J1", terrain=Terrain.GAP), "runs from A1 to H4"),
        (atlas.Paint(squares="A1", terrain=Terrain.OPEN), "already is"),
        (atlas.EditWalls(part="door", change="add", squares="A1"), "which side"),
        (atlas.EditWalls(part="door", change="add", squares="A1", side="east"), "1,000 doors"),
        (atlas.EditWalls(part="door", change="open", squares="A1"), "no door there"),
        (atlas.EditWalls(part="wall", change="remove", squares="D1", side="south"), "No wall"),
        (atlas.EditWalls(part="door", change="shut", squares="H4", locked=True), "a new door"),
        (atlas.ChangeFog(change="reveal"), "need some"),
        (atlas.ChangeFog(change="hide", squares="A1"), "no fog here"),
        (atlas.Place(targets=[], square="A1"), "who to place"),
        (atlas.UseMap(key="map0.1"), "has been removed"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(table, intent, reason):
    lay(table, CRYPT.but(doors=(Door((7, 3, 8, 3)),) * MOST_DOORS))

    with pytest.raises(Refused, match=reason):
        table.play(GM, intent)
