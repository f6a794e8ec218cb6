import io
from random import Random

import pytest
from PIL import Image

from innkeep_bot.painting import Scene, chart, in_brief, in_full
from innkeep_bot.painting.easel import paint
from innkeep_bot.painting.ground import cut_art
from innkeep_bot.painting.keeping import OVERHEAD, Kept
from innkeep_bot.painting.sheet import LARGEST
from innkeep_bot.painting.window import Window
from innkeep_rules.grid import Board, Door, MapView, Marking, Space, Terrain, Token

ROOM = Board(rows=["." * 8] * 6)
FIELD = Board(rows=["." * 200] * 200)
EAST_UNSEEN = ("..--####",) * 6


def token(name, x, y, side="enemy", size=1, health=1, **more):
    return Token(name, Space(x, y, size), side, health, "unhurt", **more)


MIRA = token("Mira", 1, 1, "party", current=True)


def drawn(view, art=None, **looking):
    return paint(Scene(view, **looking), lambda _: art).data


def noise(seed, size):
    return Image.frombytes("RGB", size, Random(seed).randbytes(3 * size[0] * size[1]))


def png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def with_secrets(seed, cell):
    """The same western half each time, and an eastern half that differs in every way."""
    chance = Random(seed)
    art = noise(0, (8 * cell or 1, 6 * cell or 1))
    art.paste(noise(seed, (4 * cell, 6 * cell)), (4 * cell, 0))
    board = Board(
        rows=["..~," + "".join(chance.choices(list(Terrain), k=4)) for _ in range(6)],
        walls=[
            (2, 2, 4 + seed, 2),
            (3, 3, 4 + seed / 2, 4 + seed / 2),
            (4, seed, 6, seed),
            (4.01, 0, 4.01, seed),
        ],
        doors=[Door((4, seed + 2, 5, seed + 2), locked=True)],
        picture=f"{seed} at {cell}" if cell else "",
    )
    view = MapView(
        board=board,
        fog=EAST_UNSEEN,
        tokens=[MIRA, token(f"Lurker {seed}", 4, seed)],
        markings=[Marking("Web", "zone", ((3, 0), (3 + seed, 0)))],
    )
    return view, png(art)


@pytest.mark.parametrize("art_pixels_in_a_square", [0, 3, 101])
def test_nothing_in_a_players_picture_or_text_depends_on_the_unexplored(art_pixels_in_a_square):
    one, other = (with_secrets(seed, art_pixels_in_a_square) for seed in (1, 2))

    assert drawn(*one) == drawn(*other)
    for words in (in_brief, in_full, chart):
        assert words(Scene(one[0])) == words(Scene(other[0]))
    assert drawn(one[0].but(for_gm=True), one[1]) != drawn(other[0].but(for_gm=True), other[1])


def test_a_wall_along_the_edge_of_the_fog_is_seen():
    view = MapView(board=ROOM, fog=EAST_UNSEEN)
    assert drawn(view.but(board=ROOM.but(walls=((4, 0, 4, 6),)))) != drawn(view)


@pytest.mark.parametrize("side", [8, 15, 18, 20])
def test_a_secret_door_leaves_no_seam_in_its_wall(side):
    board = Board(rows=["." * side] * 6)
    whole, pieced = ((1, 2, 6, 2),), ((1, 2, 3, 2), (6, 2, 4, 2), (4, 2, 3, 2))
    whole += ((7, 0, 7, 5),)
    pieced += ((7, 0, 7, 2), (7, 5, 7, 3), (7, 3, 7, 2))
    assert drawn(MapView(board=board.but(walls=whole))) == drawn(
        MapView(board=board.but(walls=pieced))
    )


def test_whatever_differs_on_the_map_differs_in_the_picture():
    states = ({}, {"open": True}, {"locked": True}, {"secret": True})
    creatures = (
        {},
        {"side": "party"},
        {"size": 2},
        {"health": 0.5},
        {"health": 0},
        {"current": True},
        {"unseen": True},
    )
    views = [
        *(MapView(board=ROOM.painted([(2, 2)], terrain)) for terrain in Terrain),
        *(MapView(board=ROOM.but(doors=(Door((2, 2, 3, 2), **state),))) for state in states),
        *(MapView(board=ROOM, tokens=[token("Ogre", 2, 2, **how)]) for how in creatures),
        *(
            MapView(board=ROOM, markings=[Marking("It", kind, ((2, 2),))])
            for kind in ("zone", "aim", "path", "trap")
        ),
        MapView(board=ROOM, fog=("-" * 8,) * 6),
        *(MapView(board=ROOM, fog=("#" * 8,) * 6, for_gm=for_gm) for for_gm in (True, False)),
    ]
    assert len(set(map(drawn, views))) == len(views)


def test_labels_are_short_and_unique_and_the_unseen_change_none():
    names = ["Goblin 1", "Goblin Boss 1", "Goblin 12", "Mira", "Milo", "Émile", "竜", "虎"]
    tokens = [token("Ghoul 1", 0, 0, unseen=True), *(token(name, 0, 0) for name in names)]
    assert list(Scene(MapView(board=ROOM, tokens=tokens)).tokens) == [
        "G1", "Gb1", "G12", "Mi", "Ml", "Em", "E", "E1", "Gh1",
    ]  # fmt: skip


def test_a_big_map_is_cropped_to_the_action_unless_asked_otherwise():
    ada = token("Ada", 100, 100, "party", current=True)
    view = MapView(board=FIELD, tokens=[MIRA._replace(current=False), ada, token("Ogre", 108, 95)])
    aimed = view.but(markings=(Marking("Fireball", "aim", tuple(Space(115, 100, 8).squares())),))

    window = Scene(view).window
    assert (window.side, window.holds((100, 100)), window.holds((108, 95))) == (14, True, True)
    assert all(map(Scene(aimed).window.holds, [(100, 100), (122, 107)]))
    assert Scene(view, (199, 0)).window.name == "GA1 to GR18"
    assert Scene(view, whole=True).window.name == "A1 to GR200"
    assert (
        in_full(Scene(view))["Party"][1]
        == "Mi · Mira: B2, unhurt, 495 ft away, outside the picture"
    )


def test_players_are_not_shown_a_sea_of_fog():
    fog = ["#" * 200] * 50 + ["#" * 40 + "." * 20 + "#" * 140] * 5 + ["#" * 200] * 145
    view = MapView(board=FIELD, fog=fog)
    assert Scene(view, whole=True).window.name == "AN42 to BI63"
    assert Scene(view.but(for_gm=True), whole=True).window.name == "A1 to GR200"


def test_the_crop_always_holds_a_path_or_its_end():
    for start in (0, 50, 51, 150):
        for length in range(1, 50):
            path = Marking("Mira", "path", tuple((start + step, 9) for step in range(length)))
            window = Scene(MapView(board=FIELD, markings=[path])).window
            assert all(map(window.holds, path.squares if length <= 30 else path.squares[-1:]))


def test_the_chart_shows_walls_and_doors_between_squares():
    board = Board(
        rows=["..~", "..#"], walls=[(1, 0, 1, 1)], doors=[Door((0, 1, 1, 1), locked=True)]
    )
    scene = Scene(MapView(board=board, tokens=[MIRA]))

    rows, key = chart(scene)

    assert rows == ["  A  B  C", "1 . |.  ~", "  ++", "2 .  Mi #"]
    assert key == {"~": "water", "#": "solid", "|": "wall", "+": "shut door"}
    assert in_full(scene)["Doors nearby"] == ["Between A1 and A2: locked"]


def test_art_is_fetched_once_and_goes_out_as_jpeg():
    view, asked = MapView(board=ROOM.but(picture="once")), []

    def stored(file_id):
        asked.append(file_id)
        return png(noise(1, (80, 60)))

    names = [paint(Scene(each), stored).name for each in (view, view.but(tokens=(MIRA,)))]

    assert (names, asked) == (["map.jpg", "map.jpg"], ["once"])


@pytest.mark.parametrize(
    ("form", "mode"), [("JPEG", "RGB"), ("JPEG", "L"), ("PNG", "P"), ("WEBP", "RGBA"), ("GIF", "P")]
)
def test_art_is_cut_as_it_was_stored(form, mode):
    noise(1, (LARGEST, LARGEST)).convert(mode).save(file := io.BytesIO(), form)
    square = Window(0, 0, 1, 1)

    cut = cut_art(file.getvalue(), square, square)

    assert cut.tobytes() == Image.open(file).convert("RGB").tobytes()


def test_the_cache_is_bounded_in_bytes():
    kept = Kept(4 * (OVERHEAD + 400))
    for key, side in enumerate((10, 10, 10, 10, 10, 20)):
        kept.made(key, lambda side=side: Image.new("RGB", (side, side)))
    assert [kept.get(key) is not None for key in range(6)] == [False, *[True] * 4, False]
